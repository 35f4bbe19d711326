"""The computer's play in the race games."""
