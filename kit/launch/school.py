"""The name by which a hub's settings import `kit.launch.server.hosted.school`."""

from kit.launch.server.hosted.school import School, SchoolError, read_school

__all__ = ["School", "SchoolError", "read_school"]
