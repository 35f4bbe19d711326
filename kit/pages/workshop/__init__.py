"""The workshop, where a race game is changed by pictures, played, tested and kept."""
