"""The live view of a server's boards, and the page for the whiteboard."""
