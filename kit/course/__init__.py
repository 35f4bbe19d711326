"""The lessons, as Markdown in `text/`, and the plans and notebooks that are made from them."""
