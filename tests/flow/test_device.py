"""A device's children: the stored format, the file that moves them, and what is damaged."""

import copy
import json
from pathlib import Path

import pytest

from kit.words import LANGUAGES, say, use_language
from scripts import make_parents_words
from tests.homes import play_on
from tests.sittings import tile

SAMPLE = json.loads(Path(__file__).with_name("children_format_1.json").read_bytes())
ZOE, SECOND = SAMPLE["children"]


def changed(**fields):
    stored = copy.deepcopy(SAMPLE)
    stored["children"][ZOE] |= fields
    return stored


def test_format_1_opens_whole(device):
    device.storage = copy.deepcopy(SAMPLE)
    page = device.open()
    zoe, second = page.home.records.values()
    assert [tag[:2] for tag in page.flow.children.tags()] == [("Zoé", 3), ("", 12)]
    assert (zoe.games_finished(), zoe.start, second.start) == (1, 3, 5)
    assert [len(seen.tries) for seen in zoe.evidence] == [6, 1]
    assert zoe.evidence[0].tries[2] == ("who_is_ahead", "alone", *[None] * 7)
    assert page.board._flow.options.numerals and page.table.driver.half_played == 3
    page.tap(tile(3))
    assert page.table.sitting.moves == 2 and page.problem == ""
    play_on(page)
    again = device.open().home.record(ZOE)
    assert again.evidence[0] == zoe.evidence[0] and again.games_finished() == 2
    old, *new = again.evidence[1].tries
    assert old == zoe.evidence[1].tries[0] and new and all(made.position for made in new)


@pytest.mark.parametrize("has_a_tab", [False, True])
def test_format_2_opens_whole(device, has_a_tab):
    device.storage, kept = (
        json.loads(Path(__file__).with_name(f"{name}_format_2.json").read_bytes())
        for name in ("children", "kept")
    )
    page = device.open(kept=kept if has_a_tab else None)
    page.tap(*[] if has_a_tab else [tile(3)])
    assert (page.shown["position"], page.table.pictures) == ("B:5:3:", {"blue": 3, "red": 12})
    assert page.table.childrens_help == {"blue": "alone", "red": "guided"}
    zoe = page.flow.children.tags()[0]
    assert zoe.name == "Zoé" and len(page.tries(zoe.id)) == 3
    assert page.tries(zoe.id)[0] == ("count", "alone", None, 2, 2, "steps", "B:0:0:2", 1, 0)


def test_the_parents_page_tells_where_each_child_is_and_opens_the_guide(device):
    device.storage = copy.deepcopy(SAMPLE)
    page = device.open()
    texts = page.texts()
    assert texts[:2] == ["Zoé", f"Now at {say('game.3.title')}."]
    assert "Child 2" in texts and texts[texts.index("Child 2") + 3].startswith("To try: Hold three")
    page.command("guide")
    assert "When a count goes wrong" in page.texts()


def test_a_file_moves_the_children_and_loading_it_twice_adds_nothing(device):
    page = device.open()
    page.tap(tile(2))
    play_on(page)
    own = page.home.driver
    for _ in range(2):
        page.command("children")
        page.control("file", json.dumps(SAMPLE))
        assert "Loaded 2 children." in page.texts()
        assert list(device.storage["children"]) == [own, ZOE, SECOND]
        assert [len(seen.tries) for seen in device.open().home.record(ZOE).evidence] == [6, 1]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "not_ours"),
        ("Ana,Ben", "not_ours"),
        ("[" * 100_000, "not_ours"),
        ('{"format": 1, "children": []}', "not_ours"),
        ('{"format": 1}', "nobody"),
        (json.dumps(SAMPLE | {"format": 3}), "newer"),
        (json.dumps(changed(picture=32)), "damaged"),
        (json.dumps(changed(finished="3")), "damaged"),
        (json.dumps(changed(options={"help": "lots"})), "damaged"),
        (json.dumps(changed(progress={"format": 1})), "damaged"),
    ],
    ids=lambda value: value[:12],
)
def test_a_wrong_file_is_refused_whole_with_its_cause(device, text, error):
    page = device.open()
    page.control("file", text)
    assert say("parent.file.refused", error=say(f"home.error.{error}")) in page.texts()
    assert not page.home.records


def test_a_file_that_would_make_more_than_eight_children_is_refused(device):
    rows = {f"{n:x}": SAMPLE["children"][SECOND] | {"picture": n} for n in range(7)}
    device.storage = {"format": 1, "children": rows}
    page = device.open()
    page.control("file", json.dumps(SAMPLE))
    assert any("up to 8 children" in text for text in page.texts())
    assert len(page.home.records) == 7


@pytest.mark.parametrize("stored", ["{cut off", [], changed(progress=None), SAMPLE | {"games": 3}])
def test_damaged_storage_stops_no_game_and_a_damaged_child_is_left_as_it_is(device, stored):
    device.storage = copy.deepcopy(stored)
    page = device.open()
    assert ("cannot be read" in page.problem) == (stored != SAMPLE | {"games": 3})
    page.command("dismiss")
    assert set(page.table.targets()) >= {tile(1)} and page.problem == ""
    if stored == changed(progress=None):
        page.tap(tile(1))
        play_on(page)
        assert device.storage["children"][ZOE] == stored["children"][ZOE]
        assert device.open().home.record(SECOND).games_finished() == 1


def test_erasing_says_who_and_what_will_be_lost_and_leaves_nothing_of_the_child(device):
    device.storage = copy.deepcopy(SAMPLE)
    page = device.open()
    for name in ("really_erase", "erase", "keep", "erase", "erase"):
        page.control(name, child=ZOE)
    assert ZOE in device.storage["children"]
    assert (
        "Erase Zoé? Their picture, settings, ornaments, place on the road and 1 finished game will "
        "be lost. This cannot be undone."
    ) in page.texts()
    page.control("really_erase", child=ZOE)
    assert ZOE not in json.dumps([device.storage, page.kept])
    assert device.storage["driver"] == SECOND and not page.flow.options.numerals


def test_a_public_host_is_sent_no_name(device):
    page = device.open(takes_names=False)
    page.tap(tile(1))
    page.command("children")
    assert "field" not in {block["kind"] for block in page.shown["panel"]}
    page.control("name", "Zoé")
    page.control("file", Path(__file__).with_name("children_format_1.json").read_text("utf-8"))
    assert len(device.storage["children"]) == 3
    assert "Zoé" not in json.dumps(device.storage, ensure_ascii=False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_parents_words_are_the_lessons_own(language):
    with use_language(language):
        words = make_parents_words.words()
        assert {key: say(key) for key in words} == words, "Run scripts/make_parents_words.py."
