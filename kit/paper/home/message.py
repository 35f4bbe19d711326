"""The message that a teacher pastes to the families."""

from kit.words import say


def home_message(week: int) -> str:
    """Return two lines for week 1 to 6, in the current language. They name no child."""
    return f"{say('welcome.title')}\n{week}"
