"""Before a move: the star lottery, the shuffle, and the draw or the throw."""

from kit.rules.race.position import COLOURS
from kit.table.activity import Activity, Pause, Saying, saying
from kit.table.race.pieces import RacePieces
from kit.table.targets import DONE, FACE_UP, MENU, MIX, PILE, Target, die, square


class Lottery(Activity):
    """One child mixes the two squares, and the other picks one."""

    is_a_turn = False

    def __init__(self, table: RacePieces) -> None:
        self.table = table
        self.mixed = False

    def prompt(self) -> Saying:
        return saying("lottery.pick" if self.mixed else "lottery.mix")

    def targets(self) -> tuple[Target, ...]:
        return *self.cues(), MENU

    def cues(self) -> tuple[Target, ...]:
        return (square(0), square(1)) if self.mixed else (MIX,)

    def shortcuts(self) -> dict[str, Target]:
        return dict.fromkeys(("throw", "draw" if self.mixed else "shuffle"), self.cues()[0])

    def tap(self, target: Target) -> bool:
        if target not in self.cues():
            return False
        if self.mixed:
            self.table.activity = Picked(self.table, target.number)
        self.mixed = True
        return True


class Picked(Pause):
    pause = 2.5

    def __init__(self, table: RacePieces, index: int) -> None:
        self.table = table
        self.index = index
        self.player = table.sitting.generator("lottery").sample(COLOURS, 2)[index]
        table.computer.play_against(self.player)

    def prompt(self) -> Saying:
        return saying(f"lottery.{self.player}")

    def tap(self, target: Target) -> bool:
        self.table.go_on()
        return True


class Shuffling(Activity):
    def __init__(self, table: RacePieces) -> None:
        self.table = table
        self.player = COLOURS[len(table.shuffled_at) % 2]

    def prompt(self) -> Saying:
        return saying("shuffle.again" if self.table.arrangement.draws else "shuffle.first")

    def targets(self) -> tuple[Target, ...]:
        return PILE, FACE_UP

    def cues(self) -> tuple[Target, ...]:
        return (FACE_UP if self.table.arrangement.draws else PILE,)

    def shortcuts(self) -> dict[str, Target]:
        return {"shuffle": PILE}

    def tap(self, target: Target) -> bool:
        if target in self.targets():
            self.table.shuffle()
        return target in self.targets()


class Drawing(Activity):
    """Draw a card, or throw the dice."""

    def __init__(self, table: RacePieces) -> None:
        self.table = table
        self.player = table.state.turn

    def prompt(self) -> Saying:
        return saying("throw" if self.table.rules.dice else "draw")

    def targets(self) -> tuple[Target, ...]:
        return PILE, FACE_UP

    def cues(self) -> tuple[Target, ...]:
        return (PILE,)

    def shortcuts(self) -> dict[str, Target]:
        return dict.fromkeys(("draw", "throw"), self.right_tap())

    def tap(self, target: Target) -> bool:
        if target in self.targets():
            self.table.managed[self.player].add("draw")
            self.table.draw()
        return target in self.targets()

    def flick(self, target: Target) -> bool:
        if self.table.options.flick and self.table.rules.dice and target in self.targets():
            self.table.activity = Penalty(self.table, "off_board")
            return True
        return False


class ChoosingDie(Drawing):
    """With one car left, a player throws one die. The cup still throws both."""

    _chosen: int | None = None  # by the computer

    def prompt(self) -> Saying:
        return saying("choose_die")

    def needs_thought(self) -> bool:
        return self._chosen is None and self.table.computer.has_the_turn

    async def think(self) -> None:
        self._chosen = (await self.table.computer.choose(self.table.state)).die

    def right_tap(self) -> Target:
        return die((self._chosen or 1) - 1)

    def targets(self) -> tuple[Target, ...]:
        return *self.cues(), PILE

    def cues(self) -> tuple[Target, ...]:
        return die(0), die(1)

    def tap(self, target: Target) -> bool:
        if target == PILE:
            # Ruling: the first time in a game, a player is only reminded.
            reminded = self.player in self.table.reminded
            self.table.reminded.add(self.player)
            self.table.activity = Penalty(self.table, "both_dice" if reminded else "reminder")
        elif target in self.cues():
            self.table.managed[self.player].add("die")
            self.table.draw(die=target.number + 1)
        return target in self.targets()


class Penalty(Activity):
    """The picture of a lost turn, or of the reminder that comes before one."""

    def __init__(self, table: RacePieces, kind: str) -> None:
        self.table = table
        self.kind = kind
        self.player = table.state.turn

    def prompt(self) -> Saying:
        return saying(f"penalty.{self.kind}")

    def targets(self) -> tuple[Target, ...]:
        return (die(0), die(1)) if self.kind == "reminder" else (DONE,)

    def tap(self, target: Target) -> bool:
        if target == DONE and self.kind != "reminder":
            self.table.forfeit()
        elif target in self.targets():
            self.table.draw(die=target.number + 1)
        return target in self.targets()

    @property
    def is_half_made(self) -> bool:
        return True

    def put_back(self) -> None:
        self.table.go_on()
