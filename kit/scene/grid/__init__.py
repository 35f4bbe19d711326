"""What the scenes of all grid games share: the layout, the corners, the prize and the goal."""
