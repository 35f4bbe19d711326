"""Tic-tac-toe on the table: a turn, its slips, the quiz and the puzzles."""
