"""The notebooks' file names, for deployed settings such as a hub's. `kit.course` makes them."""

from kit.course.notebooks import WELCOME, file_name, teacher_name, welcome_name

__all__ = ["WELCOME", "file_name", "teacher_name", "welcome_name"]
