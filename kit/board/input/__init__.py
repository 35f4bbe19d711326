"""From the page's messages to taps: reading them, then fingers and keys."""
