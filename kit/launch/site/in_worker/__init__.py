"""Python that runs in the site's worker. `library.py` gives each module its place there."""
