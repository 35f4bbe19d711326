"""A child can tell at once which driver is theirs."""

import pytest

from kit.families import scene_of
from kit.scene.art import opponents
from kit.scene.art.animals import animal
from kit.scene.art.things import picture_of
from kit.scene.scene import TALL
from kit.table.menu import WHO
from kit.table.picker import GUEST, PLACEMENT, child
from kit.table.targets import NOTHING, WITH_COMPUTER, Target
from tests.homes import has_moved, play_on
from tests.sittings import sit, tile

BEAR, FISH, FROG = 19, 1, 20
FACES = {
    "guest's bear": animal("blue"),
    "guest's fox": animal("red"),
    "guest": opponents.guest(),
    "robot": opponents.robot(None),
    "bear": picture_of(BEAR),
    "fish": picture_of(FISH),
    "frog": picture_of(FROG),
}


def faces(scene, prefix=""):
    """The names of the faces in a scene, or on its stamps whose keys begin with `prefix`."""
    drawn = {s[:2] for t in scene.stamps if t.key.startswith(prefix) for s in t.art.shapes}
    return {name for name, face in FACES.items() if {s[:2] for s in face.shapes} <= drawn}


def test_the_lottery_shows_the_child_and_nobody_else(device):
    page = device.open()
    page.tap(tile(3), NOTHING)
    assert faces(page.board.scene) == {"frog"}


def test_against_the_computer_the_first_screen_has_the_child_and_the_robot(device):
    page = device.open()
    page.tap(WITH_COMPUTER, tile(3))
    assert faces(page.board.scene) == {"frog", "robot"}


@pytest.mark.parametrize("game", [1, 4, "tic-tac-toe"])
def test_no_animal_races_a_childs_bear(device, game):
    page = device.open()
    page.add_child(BEAR, age=4)
    page.tap(tile(game))
    play_on(page, has_moved(2))
    assert faces(page.board.scene) == {"bear", "guest"}


def test_two_of_a_large_class_who_have_the_same_thing_keep_their_frames():
    table = sit(4, "B:2:3:")
    table.pictures = {"blue": BEAR, "red": BEAR + 32}
    drawn = {stamp.key: stamp.art for stamp in scene_of(table, TALL).stamps}
    assert drawn["name blue"] != drawn["name red"]


def test_every_task_of_a_placement_drive_has_the_childs_driver_alone(device):
    page = device.open()
    page.tap(WHO, Target("picture", FISH), PLACEMENT)
    drive, games = page.table, set()
    while not drive.is_over:
        assert faces(page.board.scene) == {"fish"}
        games.add(drive.game_id)
        page.tap(drive.activity.right_tap())
    assert len(games) > 3 and faces(page.board.scene) == {"fish"}


def test_the_partner_picker_has_the_child_in_a_car_and_only_others_on_offer(device):
    page = device.open()
    page.add_child(BEAR, age=4)
    page.add_child(FISH, age=4)
    page.tap(tile(3))
    scene = page.board.scene
    assert [faces(scene, f"player {n}") for n in (0, 1)] == [{"fish"}, set()]
    assert faces(scene, "child") | faces(scene, "guest") == {"bear", "guest"}
    assert scene.areas[GUEST][2:] == pytest.approx(scene.areas[child(0)][2:])
