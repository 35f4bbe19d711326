"""A live board with no widget: a message in; drawing calls, words and observations out."""
