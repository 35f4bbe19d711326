"""The options that an adult can set. Each is declared here, and nowhere else.

The panel, the links, the device's memory and the table in docs/reference.md follow from these
declarations. An option's label is `option.NAME` in the catalogue, and each value's is
`option.NAME.VALUE`.
"""

from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import Any, Final, Generic, TypeVar

from kit.words import LANGUAGES, known_language

T = TypeVar("T")
SWITCH: Final = (False, True)
HELP_LEVELS: Final = ("guided", "count", "alone")
#: Every option by its name, in the order of the declarations.
OPTIONS: Final[dict[str, "Option[Any]"]] = {}


@dataclass(frozen=True)
class Option(Generic[T]):
    values: tuple[T, ...]
    default: T
    effect: str  # for the manual
    _: KW_ONLY
    remembered: bool = False  # by the device
    #: It waits for the next game. `kit.play` does not recall it: `kit.play(3)` is always Game 3.
    changes_rules: bool = False
    on_menu: bool = False  # the panel offers it before a game is picked
    in_quiz: bool = False  # it reaches a quiz's tasks, since it gives no help
    has_notes: bool = False  # `option.NAME.VALUE.note` explains each value
    read: Callable[[object], object] = lambda value: value  # takes other spellings of a value

    def __set_name__(self, owner: type, name: str) -> None:
        OPTIONS[name] = self

    def __get__(self, options: "Options", owner: type) -> T:
        """Return the default. A value that was chosen is on the instance, and hides this."""
        return self.default

    @property
    def is_a_switch(self) -> bool:
        return self.values == SWITCH


def _language(value: object) -> str | None:
    return None if value is None else known_language(value)


def _opponent(value: object) -> object:
    return "friend" if value is None else value


class Options:
    """A value for every option. Raises `ValueError` for a name or a value that is unknown."""

    help = Option(
        ("auto", *HELP_LEVELS),
        "auto",
        'How much the board leads the count. With `"auto"` it follows each child\'s progress',
        remembered=True,
        on_menu=True,
        has_notes=True,
    )
    counting = Option(
        ("steps", "spaces"),
        "steps",
        """Steps are numbered "1, 2, 3", or take their spaces' numbers: "6, 7, 8\"""",
        remembered=True,
        on_menu=True,
        in_quiz=True,
    )
    double_three = Option(
        ("six", "threes"),
        "six",
        'A double 3 is numbered 1 to 6, or "1, 2, 3, 1, 2, 3"',
        remembered=True,
        in_quiz=True,
    )
    numerals = Option(
        SWITCH, False, "A numeral on each card", remembered=True, on_menu=True, in_quiz=True
    )
    questions = Option(
        SWITCH, True, "Now and then a turn ends on a question", remembered=True, on_menu=True
    )
    flick = Option(
        SWITCH,
        False,
        "A hard flick of the cup throws the dice off the board, and loses the turn",
        remembered=True,
    )
    small_cards = Option(
        SWITCH, False, "Cards of 1 and 2 only", remembered=True, changes_rules=True, on_menu=True
    )
    both_finish = Option(
        SWITCH,
        False,
        "Play goes on until both children are home",
        remembered=True,
        changes_rules=True,
        on_menu=True,
    )
    against = Option(("friend", "computer"), "friend", "Who plays the other side", read=_opponent)
    level = Option[int | None](
        (None, 1, 2, 3), None, "The computer's level. With none, the child picks."
    )
    miscounts = Option(SWITCH, False, "The computer sometimes miscounts in Games 1 to 5")
    rows = Option[int | None](
        (None, 1, 2, 3),
        None,
        "Rows of checkers for each side, in place of the usual three",
        remembered=True,
        changes_rules=True,
    )
    quiet = Option(
        SWITCH, False, "No voice and no sounds, whatever the device's loudspeaker button says"
    )
    still = Option(SWITCH, False, "Nothing slides, as on a device that asks for reduced motion")
    whiteboard = Option(
        SWITCH, False, "Two teams, buttons along the bottom, and nothing recorded", on_menu=True
    )
    language = Option[str | None](
        (None, *LANGUAGES),
        None,
        "With none, the board follows the browser. The menu has a control.",
        remembered=True,
        in_quiz=True,
        read=_language,
    )

    def __init__(self, **chosen: Any) -> None:
        for name, value in chosen.items():
            if (valid := _valid(name, value)) != OPTIONS[name].default:
                vars(self)[name] = valid

    def changed(self, **changes: Any) -> "Options":
        """Return these options with `changes`."""
        return Options(**vars(self) | changes)

    def chosen(self) -> dict[str, Any]:
        """Return the values that are not the defaults, by name."""
        return dict(vars(self))

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("Options do not change; use changed().")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"Options({', '.join(f'{name}={value!r}' for name, value in vars(self).items())})"


def add_option(name: str, option: Option[Any]) -> None:
    """Declare an option from outside this file."""
    setattr(Options, name, option)
    OPTIONS[name] = option


def check_names(names: Iterable[str], *others: str) -> None:
    """Raise `ValueError` unless each is an option's. The sentence lists `others` as allowed too."""
    for name in names:
        if name not in OPTIONS:
            allowed = ", ".join((*others, *OPTIONS))
            raise ValueError(f"There is no option {name!r}; the options are {allowed}.")


def _valid(name: str, given: object) -> Any:
    check_names([name])
    option = OPTIONS[name]
    wanted = option.read(given)
    for value in option.values:
        if value == (wanted.strip().lower() if isinstance(wanted, str) else wanted):
            return value
    allowed = " or ".join(repr(value) for value in option.values if value is not None)
    raise ValueError(f"{name} must be {allowed}, not {given!r:.40}.")
