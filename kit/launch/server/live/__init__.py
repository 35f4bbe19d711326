"""The teacher's live view of a server's boards, and the page for the whiteboard.

`view` makes the HTML of the boards' room, and `sockets` carries it to the `pages`.
"""
