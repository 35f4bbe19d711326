"""The puzzles of tic-tac-toe. The computer plays the game itself by `kit.players.minimax`."""
