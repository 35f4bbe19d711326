"""From a scene to drawing calls: animation, and repainting only what has changed."""
