"""The two pages that span the course: the teacher's overview, and the page for parents."""

from kit.course import pictures
from kit.course.blocks import Block, Document, Grid, Illustrated, cells, heading, paragraphs, rows
from kit.course.course import LESSONS, Lesson
from kit.course.lengths import TRIALS, TURNS
from kit.words import say
from kit.words.file_names import stem


def overview() -> Document:
    blocks: tuple[Block, ...] = (
        *paragraphs(say("plans.overview.opening", parents=f"{stem('file.parents')}.md")),
        heading("map"),
        Grid(
            cells(say("plans.columns.map")), tuple(map(_on_the_map, LESSONS)), (29, 24, 24, 11, 12)
        ),
        *paragraphs(say("plans.overview.standards")),
        heading("pacing"),
        Grid(
            cells(say("plans.columns.pacing")), rows(say("plans.overview.pacing")), (8, 24, 38, 30)
        ),
        *paragraphs(say("plans.overview.pace", shortest=TURNS[1], longest=TURNS[9], trials=TRIALS)),
        heading("placement"),
        *paragraphs(say("plans.overview.placing")),
        Grid(
            cells(say("plans.columns.placement")), rows(say("plans.overview.tasks")), (48, 30, 22)
        ),
        *paragraphs(say("plans.overview.placed")),
        heading("moving_on"),
        *paragraphs(say("plans.overview.moving_on")),
        heading("evidence"),
        *paragraphs(say("plans.overview.evidence")),
        heading("sources"),
        Grid(cells(say("plans.columns.sources")), rows(say("plans.overview.sources")), (66, 34)),
    )
    name = stem("file.overview")
    return Document(name, say("plans.overview.title"), say("plans.overview.subtitle"), blocks)


def parents() -> Document:
    race = next(lesson for lesson in LESSONS if lesson.id == 3)
    blocks: tuple[Block, ...] = (
        Illustrated(
            paragraphs(say("plans.parents.opening")),
            f"{race.name}-card",
            pictures.shown(race),
            say("plans.parents.shown"),
        ),
        heading("together"),
        *paragraphs(say("plans.parents.together")),
        heading("wrong"),
        Grid(cells(say("plans.columns.parents")), rows(say("plans.parents.slips")), (42, 58)),
        heading("anywhere"),
        *paragraphs(say("plans.parents.anywhere")),
        heading("know"),
        *paragraphs(say("plans.parents.know")),
    )
    name = stem("file.parents")
    return Document(name, say("plans.parents.title"), say("plans.parents.subtitle"), blocks)


def _on_the_map(lesson: Lesson) -> tuple[str, ...]:
    return (
        say(f"plan.{lesson.id}.new"),
        f"[{lesson.title}]({lesson.file_stem}.md)",
        ", ".join(lesson.common_core.split()),
        ", ".join(map(str, lesson.head_start)),
        say(f"plans.england.{lesson.england}") if lesson.england else "",
    )
