"""Checkers on the table: a turn hop by hop, its slips, the quiz and the puzzles."""
