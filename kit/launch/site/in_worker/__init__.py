"""Python that runs in the site's worker."""
