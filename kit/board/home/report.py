"""What a parent reads of one child. The answers and the ideas are the lesson plans' own words."""

from contextlib import suppress

from kit.progress import Progress, can_do, skill_name, slip_name, slip_to_watch, standing
from kit.rules.base import GameId
from kit.words import say

MOST_SKILLS = 4


def paragraphs(progress: Progress) -> list[str]:
    """Return where the child is, what they can do, the slip to watch and a thing to try."""
    game = standing(progress)
    lines = [say("parent.where", title=say(f"game.{game}.title"))]
    advice = progress.advice(game)
    lines.append(say(f"parent.status.{advice.status}"))
    if advice.seen:
        lines[-1] += " " + say("advice.figures", right=advice.right, n=advice.seen)
    if skills := can_do(progress)[:MOST_SKILLS]:
        lines.append(say("parent.can", skills=say("parent.and").join(map(skill_name, skills))))
    if watch := slip_to_watch(progress):
        lines.append(say("parent.watch", slip=slip_name(watch.slip)))
        with suppress(KeyError):  # a slip that the game's lesson does not expect
            lines[-1] += " " + say("parent.answer", words=say(f"answer.{watch.game}.{watch.slip}"))
    return [*lines, say("parent.try", idea=say(f"kitchen.{game}"))]


def line_after(game: GameId, before: Progress, after: Progress) -> str:
    """Return the one line for the bar, after a game: what is new, or else something to try."""
    if news := [skill for skill in can_do(after) if skill not in can_do(before)]:
        return say("parent.can", skills=skill_name(news[0]))
    if watch := slip_to_watch(after):
        return say("parent.watch", slip=slip_name(watch.slip))
    return say("parent.try", idea=say(f"kitchen.{game}"))
