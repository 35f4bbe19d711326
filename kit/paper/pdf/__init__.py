"""Drawing on PDF pages: sheets, ink, fonts and lettering. It knows no game."""
