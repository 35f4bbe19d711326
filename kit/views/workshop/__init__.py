"""The workshop: change a race game by pictures, play it, test it and save it."""

from kit.views.workshop.page import Workshop

__all__ = ["Workshop"]
