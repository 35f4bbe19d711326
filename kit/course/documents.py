"""The overview, the plans, the page for parents and the units, with their placeholders' values."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from kit import rules
from kit.course import figures
from kit.course.lengths import INVENTED, TRIALS, TURNS
from kit.course.lessons import GRID_GAMES, INVENTING, LESSONS, Lesson
from kit.course.source import Source, kit_source
from kit.course.unit_days import SETTINGS
from kit.rules.garage import FIRST_STEPS
from kit.rules.race.fields import DOUBLE_THREE, FLAT, Rules
from kit.rules.tictactoe.game import LINES
from kit.scene.scene import Scene
from kit.words import say
from kit.words.file_names import path_to, stem


@dataclass(frozen=True)
class Figure:
    path: str  # of its SVG, from the top of lesson_plans/
    scene: Callable[[], Scene]

    @property
    def address(self) -> str:
        return path_to(self.path)


@dataclass(frozen=True)
class Document:
    """A page of the course in the current language. Each value is one line, so lines keep count."""

    name: str  # of its source and of the files made from it, without a suffix
    source: Source
    values: Mapping[str, object] = field(default_factory=dict)  # by placeholder
    figures: Mapping[str, Figure] = field(default_factory=dict)  # by placeholder
    legend: str = ""  # how to tell the colours apart, in black and white
    is_unit: bool = False  # each of its weeks starts a page
    is_for_families: bool = False

    @property
    def credit(self) -> str:
        """The line that tells a teacher which file to edit. A family has no use for it."""
        return "" if self.is_for_families else self.source.credit

    def markdown(self) -> str:
        """The source, filled in. Raises `LessonError` for an unknown placeholder."""
        alt = say("lessons.figure")
        images = {name: f"![{alt}]({figure.address})" for name, figure in self.figures.items()}
        return self.source.filled({**self.values, **images})


def documents() -> tuple[Document, ...]:
    return overview(), *map(plan, LESSONS), parents(), *map(unit, SETTINGS)


def overview() -> Document:
    links = {f"lesson_{each.number}": f"[{each.title}]({each.file_stem}.md)" for each in LESSONS}
    for age in SETTINGS:
        title = unit(age).source.text.partition("\n")[0].removeprefix("# ")
        links[f"unit_{age}"] = f"[{title}]({unit(age).name}.md)"
    lengths = {"shortest": TURNS[1], "longest": TURNS[9], "trials": TRIALS}
    return Document(
        stem("file.overview"),
        kit_source(lambda: f"{stem('file.overview')}.md"),
        {**links, **lengths, "parents_file": f"{stem('file.parents')}.md"},
    )


def plan(lesson: Lesson) -> Document:
    turns = {"turns": TURNS[lesson.id]} if lesson.id in TURNS else {}
    talk = Figure(f"figures/{lesson.name}-talk.svg", partial(figures.for_the_talk, lesson))
    legend = say("lessons.legend.grid" if lesson.id in GRID_GAMES else "lessons.legend.race")
    return Document(
        lesson.file_stem,
        kit_source(lambda: f"{lesson.file_stem}.md"),
        {"title": lesson.title, **turns, **numbers_for(lesson)},
        {"card_figure": _card_figure(lesson), "talk_figure": talk},
        "" if lesson.id == FIRST_STEPS else legend,
    )


def parents() -> Document:
    race = next(lesson for lesson in LESSONS if lesson.id == 3)
    return Document(
        stem("file.parents"),
        kit_source(lambda: f"{stem('file.parents')}.md"),
        figures={"card_figure": _card_figure(race)},
        is_for_families=True,
    )


def unit(age: int) -> Document:
    talks = {
        f"figure_{week}_{day}": Figure(
            f"figures/unit-age-{age}-{week}-{day}.svg",
            partial(figures.to_talk_about, setting.game, setting.talk),
        )
        for week, settings in enumerate(SETTINGS[age], 1)
        for day, setting in enumerate(settings, 1)
        if setting.talk
    }
    key = f"file.unit-age-{age}"
    source = kit_source(lambda: f"{stem(key)}.md")
    return Document(stem(key), source, {}, talks, say("lessons.legend.race"), is_unit=True)


def _card_figure(lesson: Lesson) -> Figure:
    return Figure(f"figures/{lesson.name}-card.svg", partial(figures.for_the_card, lesson))


def numbers_for(lesson: Lesson) -> dict[str, int]:
    if lesson.id == FIRST_STEPS:
        return {}
    if lesson.id == INVENTING:
        invented = {f"turns_{name}": TURNS[name] for name in INVENTED}
        return invented | {"turns": TURNS[3]}
    if lesson.id == "checkers":
        game = rules.game("checkers")
        return {"openings": len(game.actions(game.start()))}
    if lesson.id == "tic-tac-toe":
        through = Counter(cell for line in LINES for cell in line)
        return {"lines": len(LINES), "corner": through[0], "side": through[1], "centre": through[4]}
    race = rules.game(int(lesson.id)).rules
    return (_of_dice(race) if race.dice else _of_cards(race)) | {"goal": race.goal}


def _of_cards(race: Rules) -> dict[str, int]:
    cards = Counter(race.deck)
    return {
        "cards": cards.total(),
        "zeros": cards[0],
        "doubles": cards[DOUBLE_THREE],
        "flats": cards[FLAT],
    }


def _of_dice(race: Rules) -> dict[str, int]:
    plain, with_blank = race.dice
    totals = Counter(int(first) + int(second) for first, second in product(plain, with_blank))
    return {
        "throws": totals.total(),
        "threes_and_fours": totals[3] + totals[4],
        "sixes": totals[6],
        "ones_plain": plain.count(1),
        "ones_blank": with_blank.count(1),
    }
