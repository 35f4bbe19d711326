"""The parts that a teacher shows alone: a deck, dice, a track, a tally and a replay."""
