"""Turns a key into a move of the focus, or into a tap on it."""

from kit.board.input.focus import Focus
from kit.board.presenter import Presenter, computer_to_move
from kit.table.targets import BACK, DONE, NOTHING


def press(presenter: Presenter, key: str) -> None:
    screen, is_first = presenter.screen, presenter.focus is None
    focus = presenter.focus = presenter.focus or Focus(by_arrows=key.startswith("Arrow"))
    focus.settle(screen, presenter.ways_out)
    if key not in ("Enter", "Backspace") and not computer_to_move(screen):
        if not is_first:  # which only shows the ring
            focus.move(key, screen, presenter.scene.areas)
        presenter.change()
        return
    target = BACK if key == "Backspace" else focus.target or NOTHING
    if target == DONE:
        focus.target = None  # after a miss, the next try starts from the car
    presenter.tap(target)
