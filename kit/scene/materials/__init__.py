"""The deck, the dice, the track and the tally, each alone in a scene of its own."""
