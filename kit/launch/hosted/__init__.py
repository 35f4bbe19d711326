"""The Jupyter server extension that adds the kit's pages on Binder, a hub or `kit123 lab`."""

import atexit
import os
import re
from functools import partial
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from traitlets import Bool, Unicode
from traitlets.config import Config, Configurable

from kit.classroom.device import Device
from kit.classroom.folder import is_public_host, launch_link
from kit.classroom.shared_records import SharedRecords
from kit.launch.hosted.handlers import (
    AdultsPage,
    AdultsSocket,
    Board,
    BoardPage,
    Speech,
    refuse_all_but_play,
)
from kit.launch.lab.extension import set_up_lab
from kit.launch.notebooks import update_notebooks
from kit.launch.server.boards.socket import BoardSettings
from kit.launch.server.connection import NoDelayConnection
from kit.launch.server.pages.socket import pages_of
from kit.paper.addresses import PLAY
from kit.progress.evidence import RecordsError
from kit.room.open_boards import OpenBoards
from kit.views.page_links import PAGES, page_links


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
    server.update_config(config)
    for app in server.extension_manager.extension_apps.get("jupyterlab", ()):
        set_up_lab(app, KitPages(parent=server).notebook_folder or "notebooks")  # Binder's


def _load_jupyter_server_extension(server: ServerApp) -> None:
    """Add the pages. Jupyter calls this once the server's parts are made."""
    settings = KitPages(parent=server)
    base, play = server.base_url, re.escape(server.base_url + PLAY)
    os.environ[PAGES] = base  # for this server's kernels
    links = page_links(*["teacher"] * (not settings.play_only), "workshop")
    # A hub's account may be a whole room's. Binder's visitor is a family, but Binder is not theirs.
    device = partial(Device, takes_names=False, launch_link=launch_link(PLAY))
    home = device if is_public_host() else None
    boards = BoardSettings(OpenBoards(SharedRecords()), links=links, home=home)
    atexit.register(_close, boards.room.records, server)
    routes: list[Any] = [
        (f"{play}/?", BoardPage),
        (f"{play}/board", Board, {"boards": boards}),
        (f"{play}/speech/([a-z-]+)", Speech),
    ]
    for name, page in pages_of(boards.room, base, base + PLAY).items():
        routes.append((f"{re.escape(base)}({name})/?", AdultsPage))
        routes.append((f"{re.escape(base + name)}/socket", AdultsSocket, {"page": page}))
    server.web_app.add_handlers(".*$", routes)
    if settings.play_only:
        refuse_all_but_play(server)
    elif settings.notebook_folder:
        update_notebooks(Path(server.root_dir, settings.notebook_folder))


def _close(records: SharedRecords, server: ServerApp) -> None:
    try:
        records.close()
    except RecordsError as error:
        server.log.error(error)
