"""The six-week units: their shape, their variety, and that their pictures obey the rules."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest

from kit.course import copies, documents, units
from kit.course.source import LessonError
from kit.families import game_for
from kit.words import LANGUAGES, use_language
from tests.course.test_claims import Turn

AGES = (3, 4, 5)
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def weeks(age, language="en"):
    with use_language(language):
        return units.weeks(age)


def days(language="en"):
    """Every day, by its age, week and number."""
    return {
        (age, week.number, day.number): day
        for age in AGES
        for week in weeks(age, language)
        for day in week.days
    }


def parts(day):
    return day.warm_up, day.play, day.group, day.watch, *([day.talk.part] if day.talk else [])


def words(text):
    return re.findall(r"\w+", text.lower())


@each_language
def test_there_are_ninety_days_of_ten_to_fifteen_minutes(language):
    found = days(language)
    assert list(found) == [(a, w, d) for a in AGES for w in range(1, 7) for d in range(1, 6)]
    for key, day in found.items():
        minutes = re.findall(r"\((\d+) min\)", " ".join(part.label for part in parts(day)))
        assert 10 <= sum(map(int, minutes)) <= 15, key
        assert all(len(words(part.markdown)) >= 5 for part in parts(day)), key


def test_a_day_is_read_into_its_parts():
    week = weeks(4)[0]
    day = week.days[3]
    assert (week.title, day.title, day.game) == ("Just enough cars", "Will they fit?", 1)
    assert week.behind.label == "Needs more time." and week.ahead.label == "Ready for more."
    assert day.warm_up.markdown.startswith("Set out two chairs") and day.live is None
    assert day.watch.markdown.endswith("Is there a space for every one?”")
    assert day.talk.question == "Can Blue park these cars? Which number would be just right?"
    assert day.talk.part.markdown.endswith("so Blue needs a 2.")
    french = weeks(4, "fr")[0].days[3]
    assert french.title == "Vont-elles tenir\u00a0?"
    assert french.talk.question.startswith("Bleu") and french.talk.question.endswith("?")


@each_language
def test_no_day_is_a_copy_or_a_near_copy_of_another(language):
    found = days(language)
    texts = Counter(part.markdown for day in found.values() for part in parts(day))
    assert [text for text, times in texts.items() if times > 1] == []
    assert len({day.title for day in found.values()}) == 90
    triples = {}
    for key, day in found.items():
        own = words(" ".join(part.markdown for part in parts(day)))
        triples[key] = set(zip(own, own[1:], own[2:], strict=False))
    for one, other in combinations(triples, 2):
        assert len(triples[one] & triples[other]) < len(triples[one]) / 5, (one, other)


@pytest.mark.parametrize(
    ("language", "cards"), [("en", r"cards?|deck"), ("fr", r"cartes?|pioche"), ("es", r"cartas?")]
)
def test_no_week_needs_cards(language, cards):
    for age in AGES:
        for week in weeks(age, language):
            assert not re.search(rf"\b({cards})\b", week.document.source.text)


@pytest.mark.parametrize("age", AGES)
def test_a_week_names_the_sheets_that_its_days_use_and_the_first_page_lists_the_new_ones(age):
    def named(text):
        found = re.findall(r"game \d|first steps|number line", text.lower())
        return {each.replace(" ", "-") for each in found}

    rows = re.findall(r"^\| \d \| (.+) \| (.+) \|$", documents.unit(age).source.text, re.MULTILINE)
    for week, (title, new) in zip(weeks(age), rows, strict=True):
        assert named(week.needs.markdown) == set(week.sheets)
        assert (title, named(new)) == (week.title, set(week.new_sheets))
    assert len(weeks(age)[0].sheets) == 1  # so 24 children need 12 boards
    assert [week.number for week in weeks(age) if week.check] == [1, 6]


def test_the_projector_has_what_each_day_asks_of_it():
    for key, day in days().items():
        game = game_for(day.game)
        for position in filter(None, (day.launch, day.talk and day.talk.position)):
            assert not game.parse(position).over, key
        if day.live:
            assert getattr(game.rules, day.live), key
        assert bool(day.live) == bool(re.search(r"Spin\b|and spin\b", day.warm_up.markdown)), key


def test_each_caption_gives_the_numbers_of_its_picture():
    for age in AGES:
        for week in weeks(age):
            captions = re.findall(r"^\*(\w.+)\*$", week.document.source.text, re.MULTILINE)
            talks = [(day.game, day.talk.position) for day in week.days if day.talk]
            for caption, (game, position) in zip(captions, talks, strict=True):
                turn = Turn(game, position)
                mine, theirs = (turn.blue, turn.red)[:: 1 if caption[0] == "B" else -1]
                faces = [3 if face == 6 else face for face in turn.faces if face != "F"]
                said = [int(each) for each in re.findall(r"\d+", caption)]
                assert said in (mine + faces, mine + faces + theirs), caption


#: Where the answer of each talk about a move says that the mover's cars can end.
ENDS = {
    (3, 3, 4): [(5,)],
    (3, 4, 3): [(4,)],
    (3, 4, 5): [(9,)],
    (4, 1, 4): [(8,)],
    (4, 3, 2): [(7,)],
    (4, 3, 4): [(7,)],
    (4, 4, 3): [(8,)],
    (4, 4, 4): [(9,)],
    (4, 5, 2): [(6,)],
    (4, 6, 2): [(6,)],
    (4, 6, 4): [(8,)],
    (5, 1, 2): [(6,)],
    (5, 2, 3): [(7,)],
    (5, 3, 2): [(13,)],
    (5, 3, 3): [(8,)],
    (5, 4, 2): [(3, 10), (5, 8)],
    (5, 4, 3): [(7, 9)],
    (5, 5, 2): [(3, 8)],
    (5, 5, 3): [(4, 8), (6, 6)],
    (5, 6, 2): [(4, 16), (6, 14), (7, 13), (9, 11)],
    (5, 6, 4): [(9, 20), (10, 19), (12, 17), (13, 16)],
}


def test_each_move_that_is_talked_about_ends_where_the_rules_say():
    turns = {key: Turn(day.game, day.talk.position) for key, day in days().items() if day.talk}
    assert {key: turn.ends for key, turn in turns.items() if turn.faces} == ENDS


@pytest.mark.parametrize(
    ("old", "new", "heading", "problem"),
    [
        ("**Watch.** Who parks part", "Who parks part", "### Day 4: Will", "needs 5, and has 4"),
        ("### Day 2: The stop", "Day 2: The stop", "## Week 1", "needs 5, and has 4"),
        ("“How many more cars has Blue than Red?”", "Ask.", "### Day 4: How many m", "a question"),
        ("{figure_2_4}", "{figure_24}", "{figure_24}", "did you mean {figure_2_4}"),
    ],
)
def test_a_bad_edit_is_named_with_its_file_and_line(tmp_path, old, new, heading, problem):
    text = documents.unit(4).source.text.replace(old, new)
    (tmp_path / "unit-age-4.md").write_text(text, encoding="utf-8")
    (copy,), _ = copies.read(tmp_path)
    line = text[: text.index(heading)].count("\n") + 1
    with pytest.raises(LessonError, match=rf"unit-age-4\.md, line {line}: .*{re.escape(problem)}"):
        units.weeks(4, copy.source)


def test_a_paragraph_that_is_added_joins_the_part_before_it():
    source = documents.unit(4).source
    text = source.text.replace("and let them play on.", "and let them play on.\n\n- Ask Sam.")
    assert units.weeks(4, replace(source, text=text))[0].days[0].watch.markdown.endswith("Ask Sam.")
