"""The Jupyter server extension that adds `play`, `teacher` and `workshop` under the base URL."""

import os
import re
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from nbformat import v4
from traitlets import Bool, Unicode
from traitlets.config import Config, Configurable
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from kit.launch.lab.extension import set_up_lab
from kit.launch.lab.folder import update_notebooks
from kit.launch.links import PLAY
from kit.launch.server.connection import NoDelayConnection
from kit.launch.server.hosted.play_only import refuse_all_but_play
from kit.launch.server.message_filter import WidgetsOnlyConnection
from kit.launch.server.voila_settings import NO_MATHJAX, TEMPLATE
from kit.views.page_links import TEACHER_PAGE, WORKSHOP_PAGE
from kit.words import say

#: This folder's template extends the shared one, by the name "template/index.html.j2".
TEMPLATES = Path(__file__).with_name("template"), TEMPLATE.parent


class KitPages(Configurable):
    """The extension's settings. Deployed settings name this class and its traits."""

    play_only = Bool(False, help="Serve the games and refuse all else.").tag(config=True)
    notebook_folder = Unicode(help="Where to put any notebook that is missing.").tag(config=True)


class _OneNotebook:
    """A contents manager with one notebook, so that a page needs none in the user's folder."""

    def __init__(self, shown: str) -> None:
        self._source = f"import kit\n{shown}"

    def get(self, path: str) -> dict[str, Any]:
        metadata = {
            "title": say("welcome.title"),
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        }
        notebook = v4.new_notebook(cells=[v4.new_code_cell(self._source)], metadata=metadata)
        return {"type": "notebook", "path": path, "content": notebook}


class _PageHandler(TornadoVoilaHandler):
    def initialize(self, shown: str, **settings: Any) -> None:
        super().initialize(notebook_path="page.ipynb", **settings)
        self._page = _OneNotebook(shown)

    @property
    def contents_manager(self) -> _OneNotebook:
        return self._page


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Configure the server. Jupyter calls this before it makes the server's parts."""
    config = Config()
    config.ServerApp.kernel_websocket_connection_class = NoDelayConnection
    # Voilà would give the pictures in the user's folder to anyone, signed in or not.
    config.VoilaConfiguration.file_allowlist = ["(?!)"]
    if KitPages(parent=server).play_only:
        config.ServerApp.kernel_websocket_connection_class = WidgetsOnlyConnection
    server.update_config(config)
    for app in server.extension_manager.extension_apps.get("jupyterlab", ()):
        set_up_lab(app, KitPages(parent=server).notebook_folder or "notebooks")  # Binder's


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Add the pages. Jupyter calls this once the server's parts are made."""
    settings = KitPages(parent=server)
    _add_page(server, PLAY, "kit.menu()")
    if settings.play_only:
        refuse_all_but_play(server)
        return
    os.environ[TEACHER_PAGE] = _add_page(server, "teacher", "kit.teacher()")
    os.environ[WORKSHOP_PAGE] = _add_page(server, "workshop", "kit.workshop()")
    if settings.notebook_folder:
        update_notebooks(Path(server.root_dir, settings.notebook_folder))


def _add_page(server: ServerApp, name: str, shown: str) -> str:
    """Serve the widget of the call `shown` at `name`, and return the page's path."""
    voila = VoilaConfiguration(parent=server)
    voila.allow_template_override = "NO"  # the stock templates load style sheets from another host
    voila.page_config_hook = lambda page_config, **_: page_config | NO_MATHJAX
    stock = collect_template_paths(["voila", "nbconvert"], voila.template)
    settings = {
        "shown": shown,
        "config": server.config,
        "template_paths": [*map(str, TEMPLATES), *stock],
        "voila_configuration": voila,
    }
    path = url_path_join(server.base_url, name)
    server.web_app.add_handlers(".*$", [(f"{re.escape(path)}/?", _PageHandler, settings)])
    return path
