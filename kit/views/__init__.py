"""All that is particular to Jupyter: the board as a widget, the teacher's page and the workshop."""
