"""What every quiz draws over its game's own scene: the progress row, the stars and the goal."""
