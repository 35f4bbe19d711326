"""The scenes of tic-tac-toe. `compose` puts the parts together."""
