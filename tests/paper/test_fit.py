"""The pieces fit the boards."""

from itertools import combinations

import pytest

from kit.paper import board_parts, grid_games
from kit.paper.race import boards, dice, pieces
from kit.paper.sizes import CAR, CARD, FLAG, PART, SCALE, SQUARE
from kit.rules.race.fields import NINE_GAMES
from kit.scene.race.layout import layout_for
from kit.scene.scene import WIDE
from kit.scene.shapes import Box, Matrix

BOARDS = list(boards.BOARDS)


def holds(cell, abreast, *, clear_of_numeral=True):
    """Whether this many cut-out cars stand side by side in a cell."""
    kerb = cell.kerb if clear_of_numeral else 0
    cars = Box.around(0, -kerb / 2, CAR.width / SCALE, abreast * CAR.height / SCALE)
    frame = Matrix.placing(cell.x, cell.y, 1, cell.heading)
    edge = [cars.at(n / 8, side) for n in range(9) for side in (0, 1)]
    inside = all(cell.outline.distance(*frame.move(*point)) * SCALE < 0.5 for point in edge)
    return inside and cars.height <= cell.across - kerb


def test_every_game_has_a_board_with_the_spaces_and_pits_of_its_screen():
    served = {game: name for name, games in boards.BOARDS.items() for game in games}
    assert sorted(served) == list(NINE_GAMES)
    for game, name in served.items():
        on_screen, on_paper = layout_for(NINE_GAMES[game], WIDE).track, boards.race_board(name)
        assert {p for p in on_screen.cells if p.number} == {
            p for p in on_paper.track.cells if p.number
        }
        assert len(on_screen.flagmen) == len(on_paper.track.flagmen)


@pytest.mark.parametrize("name", BOARDS)
def test_a_space_holds_its_cars_and_still_shows_its_numeral(name):
    board = boards.race_board(name)
    for place, cell in board.track.cells.items():
        if place.number:
            assert holds(cell, 2 if board.rules.shared and place.kind == "space" else 1), place


@pytest.mark.parametrize("name", ["games-3-and-6", "games-4-and-7", "games-5-8-and-9"])
def test_the_start_holds_every_waiting_car(name):
    board = boards.race_board(name)
    waiting = board.rules.cars * (2 if board.rules.shared else 1)
    for place, cell in board.track.cells.items():
        if not place.number:
            ranks = int(cell.along * SCALE // CAR.width)
            assert holds(cell, waiting // ranks, clear_of_numeral=False)


@pytest.mark.parametrize("name", BOARDS)
def test_the_squares_fit_their_corners_clear_of_the_track_and_nothing_is_off_the_board(name):
    board = boards.race_board(name)
    for corner in board.corners.values():
        assert corner.fit(SQUARE.width, SQUARE.height) >= 1
        for cell in board.track.cells.values():
            assert all(cell.outline.distance(x / SCALE, y / SCALE) for x, y in corner.corners)
    assert all(board.box.distance(*p) == 0 for p in boards.picture(board).bounds.corners)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_divided_with_no_gap_and_no_overlap(name):
    box = boards.race_board(name).box
    parts = board_parts.parts(box).values()
    assert sum(part.width * part.height for part in parts) == box.width * box.height
    assert not any(one.overlaps(other) for one, other in combinations(parts, 2))


@pytest.mark.parametrize("name", BOARDS[:4])
def test_no_space_of_a_straight_track_lies_across_the_join(name):
    for cell in boards.race_board(name).track.cells.values():
        assert abs(cell.x - PART.width / SCALE) >= cell.along / 2 - 0.01


def test_a_square_holds_two_cars_and_two_flags_and_the_tray_holds_the_cards():
    assert SQUARE.fit(CAR.width + FLAG.width, 2 * max(CAR.height, FLAG.height)) >= 1
    assert all(side.fit(CARD.width, CARD.height) > 1 for side in pieces.tray_sides())


def test_no_tile_overlaps_another_or_is_too_small_to_pick_up():
    tiles = [tile for _, tile in pieces.cut_outs()]
    assert not any(a.grown(-0.01).overlaps(b) for a, b in combinations(tiles, 2))
    assert min(min(tile.width, tile.height) for tile in tiles) >= 22
    assert [tile[2:4] for tile in tiles[:22]] == [CAR[2:4]] * 20 + [SQUARE[2:4]] * 2


@pytest.mark.parametrize("make", [grid_games.checkers, grid_games.tic_tac_toe])
def test_every_counter_fits_a_cell(make):
    _, cells, counters = make()
    for piece in counters:
        assert piece.bounds.width >= 25
        assert all(cell.fit(*piece.bounds[2:4]) >= 1 for cell in cells)


def test_the_net_folds_into_a_cube_with_one_tab_on_each_open_edge():
    def minus(vector):
        return tuple(-part for part in vector)

    def toward(frame, side):
        _, right, down = frame
        return tuple(side[0] * r + side[1] * d for r, d in zip(right, down, strict=True))

    # Each face's outward direction, and where its right and its bottom point, once it is folded.
    frames, open_edges = {dice.NET[0]: ((0, 0, 1), (1, 0, 0), (0, 1, 0))}, {}
    for place in (queue := [dice.NET[0]]):
        out, right, down = frame = frames[place]
        for side in dice.SIDES:
            beyond, over = (place[0] + side[0], place[1] + side[1]), toward(frame, side)
            if beyond not in dice.NET:
                open_edges.setdefault(frozenset((out, over)), []).append((place, side) in dice.TABS)
            elif beyond not in frames:
                turned = minus(out) if sum(side) > 0 else out
                frames[beyond] = (over, turned, down) if side[0] else (over, right, turned)
                queue.append(beyond)
    assert len({out for out, _, _ in frames.values()}) == 6
    assert [sorted(tabs) for tabs in open_edges.values()] == [[False, True]] * 7
