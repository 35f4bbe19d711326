"""Puts a list's questions to someone at a shell, who answers them with flags."""

import shlex
from collections.abc import Iterator, Mapping

from kit.classroom.roster.class_list import ClassList
from kit.classroom.roster.pupil import RosterError
from kit.classroom.roster.questions import CHOICES, OTHERS, Key
from kit.words import say


def settle(found: ClassList, answers: Mapping[Key, str]) -> None:
    """Give the list its answers, and refuse it with the flags for each that is still wanted."""
    for (kind, _), choice in answers.items():
        if choice not in CHOICES[kind]:
            choices = ", ".join(CHOICES[kind])
            raise RosterError(say("roster.flag.choices", flag=f"--{kind}", choices=choices))
    if answers:
        found.answer(answers)
    if doubt := found.doubt():
        raise RosterError("\n".join([doubt, *taken_for(found), say("roster.flag.names")]))
    columns = {key for sheet in found.sheets for at in range(sheet.width) for key in sheet.keys(at)}
    lines = [
        say("roster.flag.unused", flag=_flag(kind, subject, choice))
        for (kind, subject), choice in answers.items()
        if subject != OTHERS and (kind, subject) not in found.asked | columns
        if subject or kind not in ("commas", "notes")
    ]
    for (kind, subject), question in found.questions.items():
        lines += [question.text, f"    {question.examples}"]
        for choice in question.choices:
            meaning = say(f"roster.answer.{kind}.{choice}")
            lines.append(f"  {_flag(kind, subject, choice)}  ({meaning})")
    if lines:
        raise RosterError("\n".join([say("roster.flag.answer"), *lines]))


def taken_for(found: ClassList) -> Iterator[str]:
    """Yield a line for each column, which says what it was taken for."""
    for sheet, columns in zip(found.sheets, found.columns, strict=True):
        if sheet.is_wanted:
            yield say(f"roster.columns.{'of' if sheet.title else 'all'}", sheet=sheet.title)
            for each in columns:
                yield f"  {each.at + 1}  {each.heading[:60] or each.examples}  ({each.taken_for})"


def _flag(kind: str, subject: str, choice: str) -> str:
    value = f"{subject}={choice}" if subject else choice
    if shlex.quote(value) != value:
        # Double quotes work on Windows too, but a POSIX shell acts on some signs inside them.
        value = shlex.quote(value) if set(value) & set('!$`"\\') else f'"{value}"'
    return f"--{kind} {value}"
