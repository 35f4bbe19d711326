"""The scenes of checkers. `compose` puts the parts together."""
