"""The error of whatever prints."""


class PaperError(ValueError):
    """Something cannot be printed. Its text tells the user why."""
