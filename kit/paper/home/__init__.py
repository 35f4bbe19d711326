"""What goes home each week. Only `pages` and `mats` need ReportLab."""

WEEKS = range(1, 7)


def check_week(week: int) -> None:
    """Raise `ValueError` unless `week` is one of `WEEKS`."""
    if type(week) is not int or week not in WEEKS:
        raise ValueError(f"A week is a number from 1 to 6, not {week!r:.40}.")
