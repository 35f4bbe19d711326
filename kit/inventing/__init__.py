"""Invented games: changing one, saving it in a file, and finding out how it plays."""
