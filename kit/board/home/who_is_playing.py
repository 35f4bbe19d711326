"""The screens on which a child at home says who they are, and a new one chooses a picture."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from kit.board.home.children import Home
from kit.board.home.stored import MOST_CHILDREN
from kit.families import placement_drive
from kit.progress import starting_game
from kit.progress.placement import GAME_AT_AGE
from kit.table.activity import saying
from kit.table.chooser import NEW_CHILD, PLACEMENT, Chooser
from kit.table.picker import NameTag
from kit.table.targets import Target

if TYPE_CHECKING:
    from kit.board.navigator import Navigator

Acts = dict[Target, Callable[[], None]]


class Drivers:
    def __init__(self, navigator: "Navigator", home: Home) -> None:
        self._navigator, self._home = navigator, home

    def ask_who(self) -> None:
        profiles = self._home.profiles
        if not profiles:
            self.ask_picture(None)
            return
        ids = {Target("child", n): id for n, id in enumerate(profiles)}
        acts: Acts = {target: partial(self.change_to, id) for target, id in ids.items()}
        if len(profiles) < MOST_CHILDREN:
            acts[NEW_CHILD] = partial(self.ask_picture, None)
        tags = {t: NameTag(profiles[id].name, profiles[id].picture) for t, id in ids.items()}
        self._navigator.screen = Chooser(saying("picker.one"), acts, tags)

    def ask_picture(self, id: str | None, then: Callable[[], None] | None = None) -> None:
        """Let a child choose their picture. With no `id` it is a new child, whose age is next."""

        def choose(picture: int) -> None:
            if id is None:
                self.change_to(self._home.add(picture))
                self._ask_age(self._home.driver or "")
            else:
                self._home.change(id, picture=picture, has_chosen=True)
                (then or self._navigator.go_to_menu)()

        acts: Acts = {
            Target("picture", n): partial(choose, n) for n in self._home.free_pictures(id)
        }
        self._navigator.screen = Chooser(saying("home.picture"), acts)

    def change_to(self, id: str | None) -> None:
        """Show a child's map, with their own options in place of the last child's."""
        self._home.driver = id
        self._navigator.take_own_options(self._home.options())
        self._navigator.go_to_menu()

    def place(self, id: str, game: int) -> None:
        self._home.change(id, progress=self._home.progress(id).placed_at(game))
        self._home.games.pop(id, None)

    def start_placement(self, id: str) -> None:
        self.change_to(id)
        self._navigator.start(placement_drive(self._navigator.options, child=id))

    def _ask_age(self, id: str) -> None:
        def start_at(age: int) -> None:
            self.place(id, starting_game(age))
            self._navigator.go_to_menu()

        acts: Acts = {Target("age", age): partial(start_at, age) for age in GAME_AT_AGE}
        acts[PLACEMENT] = partial(self.start_placement, id)
        self._navigator.screen = Chooser(saying("home.age"), acts)
