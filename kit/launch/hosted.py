"""The name by which Binder's and a hub's settings load `kit.launch.server.hosted.extension`."""

from kit.launch.server.hosted import extension
from kit.launch.server.hosted.extension import KitPages

__all__ = ["KitPages"]


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": extension.__name__}]
