"""The scene of a check: the game's own table, with the progress row and the stars over it."""
