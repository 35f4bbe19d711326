"""The numbers of a count, and the words said with them, which fade with the help."""

from kit.table.prompts import shortened
from kit.table.race.card import CountingCard
from kit.table.race.counting import Counting
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.numerals import numbers_for
from kit.table.race.pieces import RacePieces
from kit.table.targets import BACK, DONE
from kit.words import say


def numbers_counted(table: RacePieces) -> list[int]:
    """Return the numerals that the count on the table has shown so far."""
    activity = table.activity
    if isinstance(activity, CountingCard):
        return _up_to(len(activity.touched))
    if isinstance(activity, Driving):
        return numbers_for(table, activity.steps, table.state.faces, activity.help) or []
    if isinstance(activity, Filling) and activity.agreed:
        places = activity.trip.route[: activity.placed]
        return numbers_for(table, places, (), activity.parking_help) or []
    if isinstance(activity, Filling):
        return [] if activity.help == "alone" else _up_to(activity.taken)
    if table.last_placed:
        _, places, help = table.last_placed
        return numbers_for(table, places, (), help) or []
    return []


def words_for_step(table: RacePieces, prompt: str) -> str:
    """Return the number of the step that was just made, and whatever follows from it."""
    activity, number = table.activity, numbers_counted(table)[-1]
    if isinstance(activity, CountingCard):
        then = "" if activity.cues() else prompt
    elif not isinstance(activity, Counting):  # parking the last car has ended the turn
        then = say("voice.parked", then=table.words_for_prompt(prompt))
    elif activity.led and activity.right_tap() == BACK:
        return prompt  # with no number, since that step is not one of the count
    elif activity.led and activity.right_tap() == DONE:
        then = shortened("voice.last", say("voice.last"), table.managed[activity.player])
    else:
        then = ""
    return say("voice.then", n=number, then=then) if then else str(number)


def with_praise(table: RacePieces, words: str) -> str:
    """Return a prompt's `words`, after a yes if the child has just counted out the right set."""
    filling = table.activity
    if not isinstance(filling, Filling) or not filling.agreed or filling.led:
        return words
    if table.computer.plays(filling.player):
        return words
    if filling.is_before_question:
        return say("voice.right", then=words)
    return f"{say('yes.how_many', n=filling.taken)} {words}"


def _up_to(last: int) -> list[int]:
    return list(range(1, last + 1))
