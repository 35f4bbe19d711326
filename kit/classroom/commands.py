"""What `kit123 class` does. Each function returns the text to print."""

from pathlib import Path

from kit.classroom import roster
from kit.classroom.overview import overview
from kit.classroom.overview.report import as_text
from kit.classroom.records import Records
from kit.words import say


def import_roster(path: Path, same_children: bool | None = None) -> str:
    """Add the children in a file, and list them, the rows left out and how many were new.

    `same_children` answers whether those who are here under other numbers are the same.
    """
    try:
        with path.open("rb") as file:
            data = file.read(roster.MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as problem:
        reason = problem.strerror or problem
        raise roster.RosterError(say("roster.unreadable", file=path, reason=reason)) from None
    found, records = roster.read(data, path.name), Records()
    pupils = list(found)
    if same_children is None and (count := records.would_double(pupils)):
        raise roster.RosterError(f"{say('roster.double', n=count)} {say('roster.double.flags')}")
    added = records.add(pupils, by_name=bool(same_children))
    lines = [say("roster.found", n=len(pupils))]
    lines += [f"  {pupil.name}  {pupil.number}".rstrip() for pupil in pupils]
    if left_out := [row for row in found.rows if row.reason]:
        lines += [say("roster.left_out"), *(f"  {row.label}  ({row.why()})" for row in left_out)]
    sentences = [say("roster.added", n=added.new)]
    if added.known:
        sentences.append(say("roster.known", n=added.known))
    if added.names:
        sentences.append(say("roster.newcomers", names=", ".join(added.names)))
    return "\n".join([*lines, " ".join(sentences)])


def report() -> str:
    """The class overview, as text."""
    records = Records()
    return as_text(overview(records.children(), records.evidence(), records.overrules()))
