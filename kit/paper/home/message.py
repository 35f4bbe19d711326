"""The message that a teacher pastes to the families."""

from kit.paper.home import check_week
from kit.words import say


def home_message(week: int) -> str:
    """Return two lines for week 1 to 6, in the current language. They hold for every child."""
    check_week(week)
    return "\n".join([say("sheet.message", week=week), say(f"sheet.message.{week}")])
