"""What `kit123 class` does. A function that returns text returns what to print."""

from collections.abc import Mapping
from pathlib import Path

from kit.classroom import edit_words, roster, tries
from kit.classroom.family_report import FamilyReport
from kit.classroom.importing import classes_in
from kit.classroom.overview import family_reports, read_overview
from kit.classroom.overview.labels import as_text
from kit.classroom.records import Records, RecordsError
from kit.classroom.records.classes import titles
from kit.classroom.records.edits import Edit, InDoubt
from kit.classroom.records.enrolling import listing
from kit.classroom.records.identity import plain
from kit.classroom.records.undo import UNDO
from kit.classroom.roster import flags
from kit.classroom.roster.questions import Key
from kit.files import write_whole
from kit.words import say


def import_roster(
    path: Path,
    same_children: bool | None = None,
    class_name: str = "",
    answers: Mapping[Key, str] | None = None,
    is_trial: bool = False,
) -> str:
    """Add the children in a file, and list its columns, the rows left out and what happens to each.

    `same_children` answers whether the namesakes who are here already are the same children.
    """
    try:
        with path.open("rb") as file:
            data = file.read(roster.MAX_BYTES + 1)  # enough to know that it is too large
    except OSError as problem:
        reason = problem.strerror or problem
        raise roster.RosterError(say("roster.unreadable", file=path, reason=reason)) from None
    found, records = roster.read(data, path.name), Records()
    flags.settle(found, answers or {})
    lists = _lists(records, found, class_name)
    done = _make(records, listing(lists), same_children, is_trial)
    lines = [*flags.taken_for(found), say("roster.found", n=sum(map(len, lists.values())))]
    lines += [f"  {pupil.name}  {pupil.number}".rstrip() for own in lists.values() for pupil in own]
    if left_out := [row for row in found.rows if row.reason]:
        lines += [say("roster.left_out"), *(f"  {row.label}  ({row.why()})" for row in left_out)]
    return "\n".join([*lines, done])


def undo(is_trial: bool = False) -> str:
    """Take back the last list, move, join or merge."""
    return _make(Records(), UNDO, None, is_trial)


def _make(records: Records, edit: Edit, same_children: bool | None, is_trial: bool) -> str:
    """Make or try an edit, and say what it does. A question is a refusal that names its flags."""
    try:
        outcome = (records.rehearse if is_trial else records.apply)(edit, same_children)
    except InDoubt as doubt:
        outcome = doubt.outcome
    if outcome.open_questions:
        lines = []
        for question in outcome.open_questions:
            lines.append(edit_words.asking(question))
            lines += [f"  {a}" for a in edit_words.answers_to(question, outcome.before).values()]
        raise RecordsError("\n".join([*lines, say("edit.flags")]))
    steps = (f"  {name}  {text}" for name, text in edit_words.about_children(outcome))
    done = say("edit.tried") if is_trial else edit_words.summary(outcome, edit)
    return "\n".join([*edit_words.about_classes(outcome), *steps, done])


def _lists(
    records: Records, found: roster.ClassList, class_name: str
) -> dict[str, list[roster.Pupil]]:
    """Return the children by the class that they go to, where "" is the only one."""
    everyone, listed = list(found), classes_in(row for row in found.rows if not row.reason)
    if class_name:
        own = (pupils for name, pupils in listed.items() if plain(name) == plain(class_name))
        return {class_name: next(own, everyone)}
    if len(listed) > 1 or found.named_class():
        return listed
    if records.file.has_bytes() and len(active := records.classes.active()) > 1:
        raise roster.RosterError(say("classes.which", names=titles(active)))
    return {"": everyone}


def chosen_classes(class_name: str = "") -> dict[str, Records]:
    """Return the class of that name, or with none all that are not archived, by their titles."""
    records = Records()
    chosen = [records.classes.named(class_name)] if class_name else records.classes.active()
    return {each.title: records.of(each.id) for each in chosen} or {"": records}


def reports_for_families(class_name: str = "") -> list[FamilyReport]:
    chosen = chosen_classes(class_name).values()
    if reports := [report for records in chosen for report in family_reports(records)]:
        return reports
    raise RecordsError(say("records.empty"))


def report(class_name: str = "") -> str:
    """The class overview, as text. Several classes each have their name above."""
    texts = {
        title: as_text(read_overview(own, as_listed=True))
        for title, own in chosen_classes(class_name).items()
    }
    if len(texts) == 1:
        return "".join(texts.values())
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n{text}" for title, text in texts.items())


def export_tries(path: Path, class_name: str = "") -> str:
    """Write one class's tries, or every class's. It replaces no file but an earlier export."""
    records = Records()
    if not records.classes.all():
        raise RecordsError(say("records.empty"))
    rows = tries.first_tries(records, class_name or None)
    try:
        if path.is_file() and (old := path.read_bytes()):
            tries.from_csv(old.partition(b"\n")[0])
        write_whole(path, tries.as_csv(rows))
    except ValueError:
        raise RecordsError(say("study.in_the_way", path=path)) from None
    except OSError as error:
        raise RecordsError(say("paper.error.write", path=path, cause=error.strerror)) from None
    return say("study.written", n=len(rows), path=path)
