"""What a caption or a likely answer says of a position is what the rules say."""

import pytest

from kit import rules
from kit.course.documents import parents, plan
from kit.course.lengths import INVENTED
from kit.course.lessons import LESSONS
from kit.rules.checkers.board import row_and_column
from kit.rules.race.position import Pass

LESSON = {lesson.id: lesson for lesson in LESSONS}


#: How the English source's line for each part begins. A caption is the line after its figure.
OPENINGS = {
    "shown": "{card_figure}",
    "discussed": "{talk_figure}",
    "launch": "**Launch",
    "talk": "**Talk",
    "answer": "**Listen for:**",
    "no_screen": "**With no screen.**",
    "ask.open_out": "| Open out |",
}


def claims(key, *phrases):
    name, _, part = key.partition(".")
    document = (
        parents() if name == "parents" else plan(LESSON[int(name) if name.isdigit() else name])
    )
    lines = [bare for line in document.source.text.splitlines() if (bare := line.lstrip("> "))]
    (index,) = (n for n, line in enumerate(lines) if line.startswith(OPENINGS[part]))
    for phrase in phrases:
        assert phrase in lines[index + lines[index].endswith("_figure}")]


class Turn:
    """A race position, and every way in which its turn can end."""

    def __init__(self, game, position):
        self.game = rules.game(game) if isinstance(game, int) else game
        self.state = self.game.parse(position)
        self.faces = self.state.faces
        self.blue, self.red = (
            [car.distance for car in self.state.cars(c)] for c in ("blue", "red")
        )

    def showing(self, face):
        return Turn(self.game, f"{str(self.state).rpartition(':')[0]}:{face}")

    @property
    def stuck(self):
        first = self.game.actions(self.state)[0]
        return first.reason.kind if isinstance(first, Pass) else None

    @property
    def ends(self):
        """Where the mover's cars can finish the turn."""

        def endings(state):
            if not state.faces:
                return {tuple(car.distance for car in state.cars(self.state.turn))}
            after = (self.game.apply(state, action) for action in self.game.actions(state))
            return set().union(*map(endings, after))

        return sorted(endings(self.state))

    @property
    def end(self):
        ((space,),) = self.ends
        return space

    def card_to(self, space):
        (card,) = (n for n in (1, 2, 3) if self.showing(n).ends == [(space,)])
        return card


def pictured(number):
    return Turn(number, LESSON[number].card_position), Turn(number, LESSON[number].talk_position)


def test_game_1():
    card, talk = pictured(1)
    claims("1.shown", f"Blue has {card.blue[0]} cars parked and draws a {card.faces[0]}")
    claims("1.discussed", f"Blue has {talk.blue[0]} cars parked, and has drawn a {talk.faces[0]}")
    assert talk.stuck == "too_many"
    claims("1.answer", f"only {10 - talk.blue[0]} spaces", f"Blue needs a {talk.card_to(10)}")


def test_game_2():
    card, talk = pictured(2)
    claims("2.shown", f"Red has {card.red[0]} and Blue has {card.blue[0]}", f"make {card.end}")
    assert card.state.turn == "red" and card.end > card.blue[0]
    (blue,), (red,), needed = talk.blue, talk.red, talk.card_to(10)
    claims("2.discussed", f"Blue's row has {blue} cars, and Red's has {red}")
    claims("2.answer", f"Blue has {blue - red} more", f"needs a {needed}", f"{blue} and {needed}")


def test_game_3():
    card, talk = pictured(3)
    claims("3.shown", f"on {card.blue[0]} and draws a {card.faces[0]}", f"lands on {card.end}")
    claims("parents.shown", f"on {card.blue[0]} and drew a {card.faces[0]}", f"on {card.end}")
    claims("3.discussed", f"on {talk.blue[0]}, and has drawn a {talk.faces[0]}")
    claims("3.talk", f"lands on {talk.end - 1}. Another says {talk.end}")
    claims("3.answer", f"It's {talk.end}.")
    late = Turn(3, "B:8:0:3")
    assert late.stuck == "too_many"
    claims("3.ask.open_out", "on 8", f"A {late.card_to(10)} wins", "a 3 is too big")


def test_game_4():
    card, talk = pictured(4)
    claims("4.shown", f"Red was on {card.red[0]} and draws a {card.faces[0]}", f"on {card.end}")
    assert card.blue[0] - card.red[0] == 2  # Blue's space is “two”
    claims("4.discussed", f"Blue is on {talk.blue[0]} and Red is on {talk.red[0]}")
    gap = talk.card_to(talk.blue[0])
    claims("4.answer", f"A {gap}, because", f"says {gap - 1} has counted only", f"says {gap + 1}")


def test_game_5():
    card, talk = pictured(5)
    halfway = card.showing(3).end
    claims("5.shown", f"on {card.blue[0]}", f"hops reach {halfway}", f"more reach {card.end}")
    assert talk.faces == ("F",)
    claims("5.discussed", f"Blue is on {talk.blue[0]}")
    out = Turn(5, f"B:p{talk.end}:0:2")
    claims("5.answer", f"pit by {talk.end}", f"{out.showing(1).end} is one, {out.end} is two")
    claims(
        "5.no_screen",
        f"{talk.game.rules.length} spaces",
        "{}, {} and {}".format(*talk.game.rules.pits),
    )


def test_game_6():
    card, talk = pictured(6)
    ((back, front),) = card.ends
    claims("6.shown", f"car on {back} cannot jump the car on {card.blue[1]}", f"drives to {front}")
    claims("6.discussed", "on {} and {}, and the card is a {}".format(*talk.blue, *talk.faces))
    (_, home), (moved, _) = talk.ends
    ((forced, _),) = talk.showing(3).ends
    claims("6.answer", f"goes to {moved}", f"8 and 2 make {home}", f"has to go to {forced}")
    assert Turn(6, "B:4,9:0,0:2").ends == [(6, 9)]
    claims("6.launch", "on 4 and 9, draw a 2")
    (start,) = (n for n in range(1, 10) if (0, 10) in Turn(6, f"B:0,{n}:0,0:6").ends)
    claims("6.ask.open_out", f"On {start}")
    assert Turn(6, "B:7,9:0,0:2").stuck  # the harder stage asks for such a position


def test_game_7():
    card, talk = pictured(7)
    assert card.stuck == "blocked" and card.red[0] == card.red[1]
    back, front = card.blue
    claims(
        "7.shown",
        f"pair on {card.red[0]} blocks the car on {back}",
        f"{front} needs a {10 - front}",
    )
    claims(
        "7.discussed", "Red is on {} and {}, and Blue is on {} and {}".format(*talk.red, *talk.blue)
    )
    ((stayed, moved),) = talk.ends
    assert stayed == talk.red[0]
    (card_with_a_choice,) = (n for n in (1, 2, 3, 6) if len(talk.showing(n).ends) == 2)
    (pair,) = set(talk.red) & set(talk.blue)
    claims("7.answer", f"two cars on {pair}", f"goes to {moved}", f"only a {card_with_a_choice}")


def test_game_8():
    card, talk = pictured(8)
    joined = card.blue[1] + sum(card.faces)
    assert (card.blue[0], joined) in card.ends
    claims("8.shown", "throws {} and {}".format(*card.faces), f"{card.blue[1]} drives to {joined}")
    claims(
        "8.discussed", "on {} and {}, and the dice show {} and {}".format(*talk.blue, *talk.faces)
    )
    ways = [f"on {back} and {front}" for back, front in talk.ends]
    claims("8.answer", f"There are {len(ways)} ways", *ways, f"always {sum(talk.faces)} hops")
    claims("8.no_screen", *(", ".join(map(str, die)) for die in talk.game.rules.dice))


def test_game_9():
    card, talk = pictured(9)
    record, end = card.game.rules, card.blue[1] + sum(card.faces)
    assert (card.blue[0], end) in card.ends and card.blue[1] < record.length < end
    claims(
        "9.shown", f"on {card.blue[1]} drives {sum(card.faces)}", f"space {record.space_at(end)}"
    )
    first, second = talk.blue
    claims("9.discussed", f"{first} on its first lap", f"{record.space_at(second)} on its second")
    claims("9.answer", f"{record.goal - second} spaces to go", f"other has {record.goal - first}")


def test_checkers():
    game, lesson = rules.game("checkers"), LESSON["checkers"]
    (jump,) = game.actions(game.parse(lesson.card_position))
    claims("checkers.shown", f"takes {len(jump.captured)} in one turn")
    talk = game.parse(lesson.talk_position)
    # The board is drawn turned round, so the higher column is on the left.
    right, left = sorted(game.actions(talk), key=lambda move: row_and_column(move.path[-1])[1])
    assert not any(reply.captured for reply in game.actions(game.apply(talk, left)))
    (reply,) = game.actions(game.apply(talk, right))
    assert reply.captured and reply.path[-1] == right.path[0]
    claims("checkers.answer", "Go left. If you go right, Yellow jumps you.")
    assert len(rules.game("checkers", rows=1).start().pieces()) == 2 * 4


def test_tic_tac_toe():
    game, lesson = rules.game("tic-tac-toe"), LESSON["tic-tac-toe"]

    def wins(state):
        return [after.line for a in game.actions(state) if (after := game.apply(state, a)).winner]

    card, talk = game.parse(lesson.card_position), game.parse(lesson.talk_position)
    assert card.turn == talk.turn == "red"
    assert wins(card) == [(0, 3, 6)]
    claims("tic-tac-toe.shown", "left column")
    assert not wins(talk)
    (block,) = (move for move in game.actions(talk) if not wins(game.apply(talk, move)))
    assert block.cell == 8
    assert wins(game.apply(game.apply(talk, block), "place 2")) == [(6, 7, 8)]
    claims("tic-tac-toe.answer", "bottom right corner", "two in the bottom row")


def test_inventing():
    lesson = LESSON["inventing"]
    card, talk = Turn(INVENTED["short"], lesson.card_position), Turn(3, lesson.talk_position)
    length = card.game.rules.length
    claims("inventing.shown", f"{length} spaces", f"on {card.blue[0]}", f"car to {card.end}")
    claims("inventing.launch", f"{length} spaces")
    claims("inventing.ask.open_out", f"track of {INVENTED['long'].rules.length}")
    claims("inventing.discussed", f"reached {talk.blue[0]}")
    assert talk.showing(2).stuck and talk.showing(3).stuck
    claims("inventing.answer", f"need a {talk.card_to(10)}")
    with pytest.raises(ValueError, match="stuck for good"):
        rules.game(3, deck=(2, 3))
    assert Turn(rules.game(3, deck=(2, 3), exact=False), lesson.talk_position).end == 10


def test_first_steps():
    lesson = LESSON["first-steps"]
    assert (lesson.card_position, lesson.talk_position) == ("bring:3", "more:3,5")
    claims("first-steps.shown", "asked for 3 cars")
    claims("first-steps.discussed", "has 3 cars, and the other has 5")
    claims("first-steps.answer", "2 left over")
