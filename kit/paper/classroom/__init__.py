"""The sheets that carry the names of a class."""
