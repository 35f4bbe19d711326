"""Checks on the lines of a sideways page, as the fixture `lines` notes them."""

from itertools import combinations

from kit.scene.shapes import Box


def assert_legible(lines):
    """Every line is on the page, clear of the others, and of about 7 points or more."""
    boxes = [(Box.holding([line[:2], line[2:4]]), line[5]) for line in lines]
    assert len(boxes) > 8
    assert [line[5] for line in lines if line[4] < 2.4] == []
    assert [text for box, text in boxes if box.right > 259.1 or box.bottom > 190] == []
    assert [(a, b) for (one, a), (two, b) in combinations(boxes, 2) if one.overlaps(two)] == []
