"""Says what an edit does to each child, and what it asks, for the page and the shell alike."""

from collections.abc import Iterator

from kit.classroom.records.edits import BRING_BACK, Edit, Outcome, Question, Standing, State, Step
from kit.classroom.records.identity import Entry, plain
from kit.words import say


def about_classes(outcome: Outcome) -> Iterator[str]:
    before, after = outcome.before.classes, outcome.after.classes
    for id in before | after:
        if id not in before:
            yield say("edit.class.new", name=after[id])
        elif id not in after:
            yield say("edit.class.gone", name=before[id])
        elif before[id] != after[id]:
            yield say("edit.class.renamed", old=before[id], name=after[id])


def about_children(outcome: Outcome) -> list[tuple[str, str]]:
    """Return each child's name and what happens to them, with those who stay as they are last."""
    asked = {question.entry for question in outcome.open_questions}
    steps = sorted(outcome.steps, key=lambda step: step.before == step.after)
    return [
        (standing.entry.name, " ".join(_happenings(step, outcome.after)))
        for step in steps
        if (standing := step.after or step.before) and (step.before or step.listed not in asked)
    ]


def summary(outcome: Outcome, edit: Edit) -> str:
    """Return what was done, in a few sentences."""
    if edit.is_undo:
        return say("edit.undo.done")
    if any(not step.after for step in outcome.steps):
        return say("edit.done.joined")
    both = [(s.before, s.after) for s in outcome.steps if s.before and s.after]
    moved = sum(before.class_id != after.class_id for before, after in both)
    counts = {
        "new": outcome.new,
        "moved": moved,
        "known": sum(bool(s.before and s.listed) for s in outcome.steps) - moved,
        "sittings": outcome.sittings,
        "tries": sum(_has_more_tries(before, after) for before, after in both),
        "pictures": sum(before.entry.picture != after.entry.picture for before, after in both),
    }
    done = [say(f"edit.done.{name}", n=n) for name, n in counts.items() if n > 0]
    return " ".join(done) or say("edit.done.nothing")


def asking(question: Question) -> str:
    kind = "erased" if question.options == (BRING_BACK,) else "who"
    return say(f"edit.ask.{kind}", name=_described(question.entry, question.sittings))


def answers_to(question: Question, state: State) -> dict[str, str]:
    """Return the words for each answer, by the answer."""
    if question.options == (BRING_BACK,):
        return {BRING_BACK: say("edit.answer.back"), "": say("edit.answer.leave")}
    same = {
        id: say("edit.answer.same", who=who(state.children[id], state)) for id in question.options
    }
    return same | {"": say("edit.answer.other")}


def who(child: Standing, state: State) -> str:
    return _described(child.entry, child.sittings, state.classes[child.class_id])


def _described(entry: Entry, sittings: int, place: str = "") -> str:
    number = entry.number and say("edit.number", number=entry.number)
    details = filter(None, (place, number, sittings and say("edit.sittings", n=sittings)))
    return f"{entry.name} ({text})" if (text := ", ".join(map(str, details))) else entry.name


def _has_more_tries(before: Standing, after: Standing) -> bool:
    return after.sittings == before.sittings and after.noted > before.noted


def _happenings(step: Step, state: State) -> Iterator[str]:
    before, after, listed = step
    if not after:
        yield say("edit.child.gone")
        return
    place = state.classes[after.class_id]
    if not before:
        yield say("edit.child.new", name=place)
    elif before.class_id != after.class_id:
        yield say("edit.child.moved", name=place)
    else:
        yield say("edit.child.stays", name=place)
    if listed and plain(listed.name) != plain(after.entry.name):
        yield say("edit.child.listed", name=listed.name)
    if gained := after.sittings - (before.sittings if before else 0):
        yield say("edit.child.gains" if gained > 0 else "edit.child.loses", n=abs(gained))
    if before and _has_more_tries(before, after):
        yield say("edit.child.tries")
    if before and after.entry.number not in ("", before.entry.number):
        yield say("edit.child.number", number=after.entry.number)
    had = before.entry.picture if before else listed and listed.picture
    if had not in (None, after.entry.picture):
        yield say("edit.child.picture")
    if before and before.has_comment and not after.has_comment:
        yield say("edit.child.comment")
