"""The menu, drawn as a map."""
