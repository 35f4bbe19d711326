"""Turns the bytes of a user's file into text."""

#: With more to choose from, a short list of names in one of these is often taken for another.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes) -> str:
    """Return the text of a file in Unicode or Windows-1252. What is not text keeps its NULs."""
    import chardet  # slow to import, and of no use to a board

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=ENCODINGS)
    return data.decode(found["encoding"] or "cp1252", "replace")
