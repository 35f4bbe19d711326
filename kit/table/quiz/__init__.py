"""The quiz "Ready for the next game?": a few positions, each played at the real table."""
