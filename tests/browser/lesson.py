"""Children at a tablet in a lesson, whose games have no seed that a test could know."""

import json

from playwright.sync_api import expect

from kit.families import restore_table
from kit.table.introduction import Introduction
from kit.table.options import Options
from kit.table.picker import child
from kit.table.race.driving import Driving
from kit.table.targets import DONE, NOTHING
from kit.words import say
from tests.records import class_picker

SAVED = 'sessionStorage["kit123.game"] ?? "{}"'


def saved_table(visitor):
    """The table as the tab has saved it, or None if it shows none."""
    game = json.loads(visitor.page.evaluate(SAVED)).get("game") or {}
    return game.get("sitting") and restore_table(game["sitting"], Options(**game["options"]))


def _catch_up(visitor):
    """Wait for a table that waits for a child, and that the tab has saved."""
    while True:
        table = saved_table(visitor)
        if table and isinstance(table.activity, Introduction):
            visitor.press_with_no_bounce(visitor.where(NOTHING, table), NOTHING)
            visitor.page.wait_for_function(f"!JSON.parse({SAVED}).game.sitting.introducing")
        elif table and table.activity.pause is None and not table.computer.has_the_turn:
            key, values = table.prompt()
            if visitor.caption.text_content() == say(key, **values):
                visitor.table = table
                return table
        visitor.page.wait_for_timeout(30)


def tap(visitor, target):
    before = visitor.page.evaluate(SAVED)
    visitor.press_with_no_bounce(visitor.where(target), target)
    visitor.page.wait_for_function(f"before => ({SAVED}) !== before", arg=before)
    return _catch_up(visitor)


def answer_call(visitor, called=2):
    """Those who are called tap their pictures. Returns their table."""
    picker = class_picker(called, is_a_call=True)
    for place in range(called):
        expect(visitor.caption).to_have_text(say(f"picker.{place + 1}"))
        visitor.press_with_no_bounce(visitor.where(child(place), picker))
    return _catch_up(visitor)


def play_until(visitor, condition):
    table = _catch_up(visitor)
    while not condition(table):
        table = tap(visitor, table.activity.right_tap())
    return table


def is_counted_with_room_to_spare(table):
    activity = table.activity
    is_counted = isinstance(activity, Driving) and activity.steps and activity.right_tap() == DONE
    return is_counted and activity.steps[-1].number < table.rules.length


def count_one_too_many(visitor):
    last = play_until(visitor, is_counted_with_room_to_spare).activity.steps[-1]
    tap(visitor, last._replace(number=last.number + 1))
    tap(visitor, DONE)
