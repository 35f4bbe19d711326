"""The computer's play at checkers."""
