"""What the tables of all grid games share: Red against Yellow, with no chance."""
