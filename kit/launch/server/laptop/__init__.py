"""The server of `kit123 play`. It starts in `play.serve`."""
