"""What a child was seen to do, and whether they are ready to move on."""
