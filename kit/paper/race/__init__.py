"""The race games on paper: boards, pieces and dice."""
