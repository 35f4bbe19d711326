"""The routes of the teacher's page and the workshop, for any server that has Voilà's own."""

import os
import re
from pathlib import Path
from typing import Any

from nbformat import v4
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from kit.launch.server import pictures
from kit.launch.server.languages import asked_language, page_language
from kit.views.page_links import LIVE_PAGE, TEACHER_PAGE, WORKSHOP_PAGE
from kit.words import say, use_language

#: By the variable that makes a board in a kernel link to each.
PAGES = {TEACHER_PAGE: "teacher", WORKSHOP_PAGE: "workshop"}
#: Voilà loads 900 kB of MathJax into every page, unless it is given another to load.
NO_MATHJAX = {
    "fullMathjaxUrl": "data:text/javascript,MathJax={Hub:"
    "{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//",
    "mathjaxConfig": "none",
}


def routes(base_url: str, configuration: Any) -> list[Any]:
    """Return a route for each page, and tell this process's kernels where the pages are."""
    configuration.allow_template_override = "NO"  # the stock ones load styles from another host
    stock = collect_template_paths(["voila", "nbconvert"], configuration.template)
    settings = {
        "config": configuration.config,
        "template_paths": [str(Path(__file__).parent), *stock],
        "voila_configuration": configuration,
    }
    os.environ.update({variable: base_url + name for variable, name in PAGES.items()})
    os.environ[LIVE_PAGE] = f"{base_url}live"
    return [
        (f"{re.escape(base_url + name)}/?", _PageHandler, settings | {"function": name})
        for name in PAGES.values()
    ]


class _OneNotebook:
    """A contents manager with one notebook, so that a page needs none in the user's folder."""

    def __init__(self, source: str, title: str) -> None:
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        metadata = {"title": title, "kernelspec": kernel}
        self._notebook = v4.new_notebook(cells=[v4.new_code_cell(source)], metadata=metadata)

    def get(self, path: str) -> dict[str, Any]:
        return {"type": "notebook", "path": path, "content": self._notebook}


class _PageHandler(TornadoVoilaHandler):
    def initialize(self, function: str, **settings: Any) -> None:
        super().initialize(notebook_path="page.ipynb", **settings)
        self._function = function
        self.page_config_hook = self._page_config

    @property
    def contents_manager(self) -> _OneNotebook:
        source = f"import kit\nkit.{self._function}(language={asked_language(self)!r})"
        with use_language(page_language(self)):
            return _OneNotebook(source, say("welcome.title"))

    def _page_config(self, page_config: dict[str, Any], **_: Any) -> dict[str, Any]:
        with use_language(page_language(self)):
            retry = {
                "picture": pictures.breakdown(say("serve.wrong.picture")),
                "cause": say("serve.no_script"),
                "button": pictures.button("again", say("serve.again")),
            }
        return page_config | NO_MATHJAX | {"kitRetry": retry}
