"""`kit123 site`: a board that runs in the visitor's browser, the notebooks, and the paper."""
