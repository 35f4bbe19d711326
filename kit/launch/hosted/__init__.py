"""The Jupyter server extension that adds the kit's pages on Binder, or on a school's hub."""

import atexit
import re
from functools import partial
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets import Bool, Unicode
from traitlets.config import Config, Configurable
from voila.configuration import VoilaConfiguration

from kit.classroom.device import Device
from kit.classroom.folder import is_public_host
from kit.launch.hosted.handlers import (
    Board,
    BoardPage,
    Live,
    LivePage,
    Speech,
    Whiteboard,
    refuse_all_but_play,
)
from kit.launch.lab.extension import set_up_lab
from kit.launch.links import PLAY
from kit.launch.notebooks import update_notebooks
from kit.launch.server.boards.open_boards import OpenBoards
from kit.launch.server.boards.records import SharedRecords
from kit.launch.server.boards.socket import BoardSettings
from kit.launch.server.connection import NoDelayConnection
from kit.launch.server.voila_pages import handler
from kit.progress.evidence import RecordsError
from kit.views.page_links import page_links


class KitPages(Configurable):
    """The extension's settings. Deployed settings name this class and its traits."""

    play_only = Bool(False, help="Serve the games and refuse all else.").tag(config=True)
    notebook_folder = Unicode(help="Where to put any notebook that is missing.").tag(config=True)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _link_jupyter_server_extension(server: ServerApp) -> None:
    """Configure the server. Jupyter calls this before it makes the server's parts."""
    config = Config()
    config.ServerApp.kernel_websocket_connection_class = NoDelayConnection
    # Voilà would give the pictures in the user's folder to anyone, signed in or not.
    config.VoilaConfiguration.file_allowlist = ["(?!)"]
    server.update_config(config)
    for app in server.extension_manager.extension_apps.get("jupyterlab", ()):
        set_up_lab(app, KitPages(parent=server).notebook_folder or "notebooks")  # Binder's


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Add the pages. Jupyter calls this once the server's parts are made."""
    settings = KitPages(parent=server)
    if settings.play_only:
        _add_boards(server, links={})
        refuse_all_but_play(server)
        return
    routes = handler.routes(server.base_url, VoilaConfiguration(parent=server))
    room, base = _add_boards(server, links=page_links()), re.escape(server.base_url)
    routes += [
        (f"{base}(live|whiteboard)", LivePage),
        (f"{base}live/socket", Live, {"room": room}),
        (f"{base}whiteboard/socket", Whiteboard, {"room": room}),
    ]
    server.web_app.add_handlers(".*$", routes)
    if settings.notebook_folder:
        update_notebooks(Path(server.root_dir, settings.notebook_folder))


def _close(records: SharedRecords, server: ServerApp) -> None:
    try:
        records.close()
    except RecordsError as error:
        server.log.error(error)


def _add_boards(server: ServerApp, links: dict[str, str]) -> OpenBoards:
    # A hub's account may be a whole room's. Binder's visitor is a family, but Binder is not theirs.
    home = partial(Device, takes_names=False) if is_public_host() else None
    boards = BoardSettings(OpenBoards(SharedRecords()), links=links, home=home)
    atexit.register(_close, boards.room.records, server)
    path = re.escape(server.base_url + PLAY)
    routes = [
        (f"{path}/?", BoardPage),
        (f"{path}/board", Board, {"boards": boards}),
        (f"{path}/speech/([a-z-]+)", Speech),
    ]
    server.web_app.add_handlers(".*$", routes)
    return boards.room
