"""Boards with no kernel: the light `page`, and a `socket` to each. Nothing here imports Jupyter.

A socket takes one of the server's `places`, passes on the `messages` that are sound, and gives its
board the class's `records` without ever waiting for their file. Computers do their `thinking` by
turns. The `room` has every open board, `watched` for the teacher, and the `whiteboard`.
"""
