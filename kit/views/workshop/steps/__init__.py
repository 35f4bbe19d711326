"""The HTML of each step. The "play" step has none, because it shows a board."""
