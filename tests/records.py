"""Short ways for tests to make and read children's records."""

from functools import reduce

from kit.classroom.records.enrolling import listing, moving
from kit.classroom.records.merge import merging
from kit.progress import ChildRecord
from kit.table.picker import NameTag, Picker


def record_of(evidence=(), overrules=()):
    """The record that these sittings make, one after another."""
    return overruled(reduce(ChildRecord.with_sitting, evidence, ChildRecord()), dict(overrules))


def overruled(record, verdicts):
    return record.merged(record.noting({f"ready {game}": on for game, on in verdicts.items()}))


def placed(record, game):
    return record.merged(record.placing(game))


def overrules(records):
    own = {child.id: records.record(child.id).overrules for child in records.children()}
    return {(child, game): ready for child in own for game, ready in own[child].items()}


def class_picker(size, needed=2, *, is_a_call=False):
    """A picker that is laid out as a board's is, to find where to tap."""
    tags = [NameTag("", 0, str(place)) for place in range(size)]
    called = tuple(tag.id for tag in tags)
    return Picker(tags, needed, takes_guests=True, is_a_call=is_a_call, called=called)


def add(records, pupils, answers=None):
    """Return how many of the list were new, and how many were known."""
    outcome = records.add(pupils, answers)
    return outcome.new, len(outcome.steps) - outcome.new


def load(records, lists, answers=None):
    return records.apply(listing(lists), answers)


def merge(records, backup, answers=None):
    """Return how many children and sittings were new."""
    outcome = records.apply(merging(backup), answers)
    return outcome.new, outcome.sittings


def move(records, children, where):
    return records.apply(moving(children, where))
