"""Boards with no kernel: the light `page`, and a `socket` to each. Nothing here imports Jupyter.

A socket keeps within the server's `limit`, passes on the `messages` that are sound, and gives its
board the class's `records` without ever waiting for their file. Computers do their `thinking` by
turns. The teacher sees each `open_board`, directs the `open_boards`, and has a `whiteboard`.
"""
