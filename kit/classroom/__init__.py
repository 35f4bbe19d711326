"""The class: its roster, its records, the overview made from them, and whose turn is next."""
