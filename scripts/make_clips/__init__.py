"""Records the speech in kit/web/clips. docs/access.md tells how to run it."""
