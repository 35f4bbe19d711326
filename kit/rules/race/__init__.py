"""The rules of the nine race games, and of any game invented from their pieces."""
