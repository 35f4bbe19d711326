"""The deck, the dice, the track and the tally: from code, by taps, and with no kernel."""

import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import count
from xml.etree import ElementTree

import ipywidgets
import pytest

import kit
from kit import rules
from kit.scene.materials.track import space
from kit.scene.materials.tray import SHUFFLE
from kit.table.targets import AGAIN, BACK, DONE, FACE_UP, PILE

SECONDS = count()


def on_a_page(part, languages=("en",)):
    """Show `part`, and return the list of what its caption is told."""
    told = []
    part._words.layout.send = told.append
    part._receive({"type": "size", "width": 400, "ratio": 1, "languages": list(languages)})
    return told


def tap(part, *targets):
    for target in targets:
        scene = part._scene()
        x, y = scene.areas[target].centre
        at = [x / scene.size.width, y / scene.size.height]
        part._receive({"type": "tap", "at": at, "seconds": next(SECONDS)})


def stamps(part, kind):
    return [stamp for stamp in part._scene().stamps if stamp.key.startswith(kind)]


def test_a_games_deck_deals_each_card_once_and_then_shuffles_itself():
    deck = kit.deck(3, seed=1)
    faces = tuple(deck.draw() for _ in range(20))
    assert deck.drawn == faces
    assert Counter(faces) == {0: 2, 1: 6, 2: 6, 3: 6}
    assert (deck.draw(),) == deck.drawn
    deck.shuffle()
    assert deck.drawn == ()


def test_a_seed_fixes_cards_and_dice():
    def run(seed):
        deck, dice = kit.deck(5, seed=seed), kit.dice(8, seed=seed)
        return [deck.draw() for _ in range(30)], [dice.throw() for _ in range(30)]

    assert run(1) == run(1)
    assert all(one != other for one, other in zip(run(1), run(2), strict=True))


def test_taps_draw_hide_and_shuffle_and_observers_hear():
    deck, heard = kit.deck([2, 2]), []
    deck.observe(lambda change: heard.append(change.new), "drawn")
    told = on_a_page(deck)
    tap(deck, PILE)
    shown = stamps(deck, "card")[0].art
    tap(deck, FACE_UP)
    assert stamps(deck, "card")[0].art == stamps(deck, "pile")[0].art != shown
    tap(deck, PILE)
    assert told[-1]["caption"] == "The pile is empty. Tap it to shuffle."
    tap(deck, PILE, PILE, SHUFFLE)
    assert heard == [(2,), (2, 2), (), (2,), ()]


def test_dice_keep_every_throw_and_show_every_face():
    dice = kit.dice(8, seed=1)
    throws = tuple(dice.throw() for _ in range(200))
    assert dice.thrown == throws
    assert [set(faces) for faces in zip(*throws, strict=True)] == [{1, 2, 3}, {0, 1, 2, 3}]
    one = kit.dice([[4]])
    tap(one, PILE, PILE)
    assert one.thrown == ((4,), (4,))
    tap(one, AGAIN)
    assert one.thrown == ()


def test_the_car_moves_only_by_a_tap_on_the_next_space():
    track = kit.track(10)
    track.move(3)
    tap(track, DONE, space(6))
    assert (track.position, len(stamps(track, "hand"))) == (3, 1)
    tap(track, space(4), space(5), space(6), BACK)
    assert track.position == 5
    assert [stamp.key for stamp in stamps(track, "count")] == ["count 4 1", "count 5 2"]
    track.position = 9
    assert stamps(track, "count") == stamps(track, "hand") == []
    track.move(-2)
    assert track.position == 7
    tap(track, AGAIN)
    assert track.position == 0


def test_keys_work_the_parts():
    deck, track = kit.deck([1]), kit.track(3)
    for part in (deck, track, track):
        part._receive({"type": "key", "key": " "})
    assert (deck.drawn, track.position) == ((1,), 2)


def test_a_tally_grows_with_its_deck_and_has_a_column_for_each_card():
    deck = kit.deck([3, "F", 1, 1])
    tally = kit.tally(deck)
    told = on_a_page(tally)
    assert list(tally.counts.items()) == [(1, 0), (3, 0), ("F", 0)]
    tally._drawn_at = float("-inf")
    tap(deck, PILE)
    assert told[-1]["caption"] == "In all: 1"
    tap(deck, PILE, PILE, PILE)
    assert tally.counts == {1: 2, 3: 1, "F": 1}
    assert len(stamps(tally, "mark")) == 4


def test_a_tally_of_dice_counts_sums():
    dice = kit.dice([[2], [3]])
    sums, larger = kit.tally(dice), kit.tally(dice, by=max)
    for _ in range(25):
        dice.throw()
    assert (sums.counts, larger.counts) == ({5: 25}, {3: 25})
    assert list(kit.tally(kit.dice(8)).counts) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("items", "options", "columns"),
    [
        ([4, 1, 4], {}, [(1, 1), (2, 0), (3, 0), (4, 2)]),
        ([1, 1000, -2.5], {}, [(-2.5, 1), (1, 1), (1000, 1)]),
        (["cat", "<dog>", "cat"], {}, [("cat", 2), ("<dog>", 1)]),
        ([[1], None, (1, [])], {}, [("[1]", 1), (None, 1), ("(1, [])", 1)]),
        ([], {}, []),
        ({"red": 2, "blue": 0}, {}, [("red", 2), ("blue", 0)]),
        (["red"], {"columns": ["blue", "red"]}, [("blue", 0), ("red", 1)]),
        ([2, 0, 1], {"by": lambda n: ["x"] * n or None}, [("x", 3)]),
    ],
)
def test_a_tally_takes_any_list(items, options, columns):
    tally = kit.tally(items, **options)
    on_a_page(tally)
    assert (list(tally.counts.items()), tally._problem) == (columns, "")
    picture = ElementTree.fromstring(tally._repr_mimebundle_()["image/svg+xml"])
    labels = [each.text for each in picture.findall(".//{*}text")]
    assert ("<dog>" in labels) == ("<dog>" in items)


def test_a_tally_with_its_own_function_is_empty_while_the_board_shows_another_game():
    board = kit.play(4, position="B:2:4:3")
    tally = kit.tally(board, by=lambda record: record.position.split(":")[1])
    board.apply("move 3 from 2")
    assert tally.counts == {"5": 1}
    board._board.order("tic-tac-toe")
    board.apply("place 4")
    assert tally.counts == {}


def test_a_tally_of_a_board_follows_the_game():
    board, grid = kit.play(8), kit.play("tic-tac-toe")
    sums, moves = kit.tally(board), kit.tally(grid)
    board.apply("throw 2+3")
    grid.apply("place 4")
    assert sums.counts == {1: 0, 2: 0, 3: 0, 4: 0, 5: 1, 6: 0}
    assert moves.counts == {"red": 1, "yellow": 0}


def test_an_observer_that_raises_is_shown_and_the_card_is_kept():
    deck = kit.deck([1, 1])
    deck.observe(lambda _: 1 / 0, "drawn")
    told = on_a_page(deck)
    tap(deck, PILE)
    assert "ZeroDivisionError" in told[-1]["problem"]
    assert deck.drawn == (1,)


def every_part(**options):
    deck = kit.deck(5, **options)
    return [deck, kit.dice(8, **options), kit.track(12, **options), kit.tally(deck, **options)]


def test_each_part_has_a_picture_and_a_text_that_do_not_depend_on_the_seed():
    ipywidgets.HBox(every_part())
    first, second = ([*parts, kit.row(*parts)] for parts in (every_part(seed=1), every_part()))
    for one, other in zip(first, second, strict=True):
        bundle = one._repr_mimebundle_()
        assert bundle.pop("application/vnd.jupyter.widget-view+json")
        assert ElementTree.fromstring(bundle["image/svg+xml"]).tag.endswith("svg")
        assert bundle.items() <= other._repr_mimebundle_().items()


def test_a_part_speaks_its_own_language_or_else_the_browsers():
    assert on_a_page(kit.dice(8), ["de", "es-MX"])[-1]["caption"] == "Toca el vaso para lanzar."
    for part in every_part(language="fr"):
        assert on_a_page(part, ["es"])[-1]["language"] == "fr"


def test_closed_or_refused_parts_leave_no_widget_behind():
    board = kit.play(3)
    alive = ipywidgets.widgets.widget._instances
    before = set(alive)
    for part in [*every_part(), kit.replay(board)]:
        part.close()
    with pytest.raises(ValueError, match="columns"):
        kit.tally(range(100))
    assert {type(alive[key]).__name__ for key in set(alive) - before} == set()


@pytest.mark.parametrize(
    ("call", "allowed"),
    [
        (lambda: kit.deck(8), r"game with cards \(1 to 7\)"),
        (lambda: kit.deck("checkers"), "game with cards"),
        (lambda: kit.deck(None), "game with cards"),
        (lambda: kit.deck([]), "1 to 100 faces"),
        (lambda: kit.deck([1, 7]), "0 to 6 or 'F'"),
        (lambda: kit.deck([True, 1.0]), "0 to 6 or 'F'"),
        (lambda: kit.deck(range(10**30)), "1 to 100 faces"),
        (lambda: kit.deck(3, seed="x"), "whole number"),
        (lambda: kit.deck(3, language="tlh"), "'en'"),
        (lambda: kit.dice(3), r"game with dice \(8 or 9\)"),
        (lambda: kit.dice([1, 2, 3]), r"\[\[1, 2, 3\]\]"),
        (lambda: kit.dice([[1]] * 4), "1 to 3 lists"),
        (lambda: kit.dice(range(10**30)), "1 to 3 lists"),
        (lambda: kit.track(5, colour="green"), "'blue' or 'red'"),
        (lambda: kit.track(0), "1 to 30"),
        (lambda: kit.track("ten"), "1 to 30"),
        (lambda: kit.track(5).move(6), "from 0 to 5"),
        (lambda: kit.track(5).move("F"), "from 0 to 5"),
        (lambda: setattr(kit.track(5), "position", 6), "from 0 to 5"),
        (lambda: kit.tally(3), "a deck, dice, a board or a list"),
        (lambda: kit.tally(count()), "a deck, dice, a board or a list"),
        (lambda: kit.tally(range(10**9)), "up to 32 columns"),
        (lambda: kit.tally({"a": -1}), "count from 0"),
        (lambda: kit.tally([1], by="size"), "a function"),
        (lambda: kit.tally([1], columns=3), "a list of up to 32"),
        (lambda: kit.replay(kit.menu()), r"kit.play\(3\)"),
        (lambda: kit.replay([]), r"kit.play\(3\)"),
        (lambda: kit.row(1), "a deck, dice"),
    ],
)
def test_bad_input_gets_one_sentence(call, allowed):
    with pytest.raises(ValueError, match=allowed) as caught:
        call()
    assert ". " not in str(caught.value)


def test_what_has_happened_cannot_be_set():
    for part, name in ((kit.deck(rules.game(3)), "drawn"), (kit.dice(9), "thrown")):
        with pytest.raises(AttributeError, match="read-only; call"):
            setattr(part, name, ())


def test_importing_the_kit_loads_only_the_rules():
    code = "import kit, sys; print({m.split('.')[1] for m in sys.modules if m[:4] == 'kit.'})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "{'rules'}"


def test_nothing_tells_a_hidden_card_from_another():
    seen = {}
    for seed in range(4):
        deck = kit.deck([1, 2, 3], seed=seed)
        tally = kit.tally(deck)
        told = on_a_page(tally)
        tap(deck, PILE)
        tally._drawn_at = -1  # or it would wait to be redrawn
        tap(deck, FACE_UP)
        assert told[-1]["caption"] == "The card is hidden."
        seen[deck.drawn] = str(kit.row(deck, tally)._repr_mimebundle_()["image/svg+xml"])
        tap(deck, FACE_UP)
        assert f"{deck.drawn[0]}: 1" in repr(tally) and len(stamps(tally, "mark")) == 1
    assert len(seen) > 1 and len(set(seen.values())) == 1


def test_a_red_track_has_nothing_blue():
    track = kit.track(5, colour="red")
    track.move(2)
    picture = track._repr_mimebundle_()["image/svg+xml"]
    assert "#D92B2B" in picture and "#1D5FD1" not in picture and repr(track).startswith("Red.")


@pytest.mark.parametrize(
    "make", [partial(kit.play, 3), kit.menu, kit.workshop, partial(kit.deck, 3)]
)
def test_a_widgets_picture_says_that_it_is_only_that(make):
    picture = make(language="es")._repr_mimebundle_()["image/svg+xml"]
    note = "".join(ElementTree.fromstring(picture).find("{*}text").itertext())
    assert note == "Es solo una imagen. Para activarla, elija Run ▸ Ejecutar todas las celdas"


def test_a_row_says_so_once_and_a_figure_does_not():
    row = kit.row(kit.deck(3), kit.track(10))._repr_mimebundle_()["image/svg+xml"]
    assert row.count("only a picture") == 1
    assert "only a picture" not in kit.picture(3)._repr_mimebundle_()["image/svg+xml"]
