"""A game in play: what a tap means now, what is said, undo, and the slips that were seen."""
