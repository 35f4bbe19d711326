"""What `kit123 class` does. Each function returns the text to print."""

from pathlib import Path

from kit.classroom import roster
from kit.classroom.overview import overview
from kit.classroom.overview.report import as_text
from kit.classroom.records import Records
from kit.words import say


def import_roster(path: Path) -> str:
    """Add the children in a file to the records, and say how many were new."""
    try:
        with path.open("rb") as file:
            data = file.read(roster.MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as problem:
        reason = problem.strerror or problem
        raise roster.RosterError(say("roster.unreadable", file=path, reason=reason)) from None
    added = Records().add(roster.read(data, path.name))
    sentences = [say("roster.added", n=added.new)]
    if added.known:
        sentences.append(say("roster.known", n=added.known))
    if added.names:
        sentences.append(say("roster.newcomers", names=", ".join(added.names)))
    return " ".join(sentences)


def report() -> str:
    """The class overview, as text."""
    records = Records()
    return as_text(overview(records.children(), records.evidence(), records.overrules()))
