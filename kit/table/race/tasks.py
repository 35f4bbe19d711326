"""A race game's tasks: positions are drawn at random until one calls for the skill."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random

from kit.rules.race.driving import cars_at
from kit.rules.race.fields import DOUBLE_THREE
from kit.rules.race.game import RaceGame
from kit.rules.race.position import BLUE, COLOURS, RED, RaceState
from kit.table.quiz.tasks import PRACTICE_HELP, Task, TaskPlan
from kit.table.race.arrangement import Arrangement
from kit.table.race.questions import WRONG_ANSWERS, Question, question_for
from kit.table.race.skills import skill_of, tempting
from kit.table.race.trips import Trip, trips

#: Far more than any recipe needs. It turns a broken rule into an error, and not a hang.
MOST_DRAWS = 20_000
#: Some recipes have very few positions, so a task may be like an earlier one after this many tries.
MOST_REPEATS = 8

Condition = Callable[[RaceGame, RaceState, Sequence[Trip]], bool]
Recipe = tuple[str, Condition]  # a skill, and what else must hold of its position


@dataclass(frozen=True)
class QuestionTask(Task):
    question: Question  # asked about the position, in place of a move


def _anything(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return True


def _two_or_more(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return ways[0].count > 1


def _of(number: int, test: Condition = _anything) -> Condition:
    return lambda game, state, ways: ways[0].count == number and test(game, state, ways)


def _clear(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    """Every miscount ends on a space of its own: one short, one over, or space N on an N."""
    return ways[0].count > 1 and _has_room(game, state, ways)


def _has_room(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return all(trip.count < trip.car.distance < game.rules.goal - trip.count for trip in ways)


def _far_from_the_end(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    """There are five spaces or more to choose from."""
    return ways[0].count > 1 and ways[0].count <= ways[0].car.distance <= game.rules.goal - 5


def _in_the_teens(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return _clear(game, state, ways) and ways[0].car.distance > 10


def _between_pits(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    """The pit ahead is the nearer, so it tempts."""
    return any(0 < pit - ways[0].car.distance < 4 for pit in game.rules.pits)


def _short(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return ways[0].count <= 3


def _no_move(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return all(trip.barred for trip in ways)


def _no_small_move(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return _no_move(game, state, ways) and _short(game, state, ways)


def _other_car(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    return not _no_move(game, state, ways)


def _blocked_by(*colours: str) -> Condition:
    def test(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
        trip = next(trip for trip in tempting(ways) if trip.barred and trip.barred.space)
        assert trip.barred and trip.barred.space
        owners = tuple(owner for owner, _ in cars_at(game.rules, state, BLUE, trip.barred.space))
        # A first step onto the child's own car would only choose that car.
        is_next_door = BLUE in owners and trip.route[0].number == trip.barred.space
        return owners == colours and not is_next_door and _other_car(game, state, ways)

    return test


def _many(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
    """Too many to see at a glance."""
    return state.blue[0].distance >= 5


def _led_by(colour: str) -> Condition:
    def test(game: RaceGame, state: RaceState, ways: Sequence[Trip]) -> bool:
        return colour == max(COLOURS, key=lambda owner: max(state.cars(owner)))

    return test


_COUNT, _FINISH = ("count", _clear), ("finish", _no_small_move)
_TAKE, _PASS_CAR, _DICE = ("take", _two_or_more), ("pass_car", _clear), ("two_dice", _clear)
_RED_PAIR, _MIXED_PAIR = ("block", _blocked_by(RED, RED)), ("block", _blocked_by(BLUE, RED))
_OWN_CAR, _SIX = ("block", _blocked_by(BLUE)), ("six", _anything)
_RED_AHEAD, _BLUE_AHEAD = ("who_is_ahead", _led_by(RED)), ("who_is_ahead", _led_by(BLUE))
_COUNT_ON = ("count_on", _far_from_the_end)
_TAKE_THREE, _COUNT_THREE = ("take", _of(3)), ("count", _of(3, _clear))

RECIPES: dict[int, tuple[Recipe, ...]] = {
    1: (_TAKE, ("zero", _anything), _TAKE_THREE, ("how_many", _many), _FINISH),
    2: (
        _TAKE_THREE,
        ("who_has_more", _led_by(RED)),
        ("how_many", _many),
        ("who_has_more", _led_by(BLUE)),
        _FINISH,
    ),
    3: (_COUNT, _COUNT, ("zero", _anything), _COUNT_THREE, _FINISH),
    4: (_COUNT_THREE, _PASS_CAR, _RED_AHEAD, _BLUE_AHEAD, _PASS_CAR, _FINISH),
    5: (
        ("count", _in_the_teens),
        ("six", _clear),
        ("flat", _between_pits),
        ("leave_pit", _short),
        _PASS_CAR,
        ("finish", _no_move),
    ),
    6: (_COUNT, _SIX, _OWN_CAR, ("finish", _other_car), _OWN_CAR, _FINISH),
    7: (_COUNT, _SIX, _PASS_CAR, _RED_PAIR, _MIXED_PAIR, _FINISH),
    8: (_DICE, _COUNT, ("blank", _clear), ("dice_sum", _anything), _RED_PAIR, _FINISH),
    9: (_DICE, _COUNT, ("lap", _anything), _RED_PAIR, ("lap", _anything), _FINISH),
}

#: The skill on which each slip is practised. Any other slip is a plain miscount.
SKILL_OF_SLIP = {slip: skill for skill, slip in WRONG_ANSWERS.items()} | {
    "moved_on_zero": "zero",
    "past_finish": "finish",
    "skipped_occupied": "pass_car",
    "stopped_at_three": "six",
    "wrong_pit": "flat",
    "pit_is_one": "leave_pit",
    "jumped_block": "block",
    "did_not_move": "block",
    "counted_blank": "blank",
    "stopped_at_lap": "lap",
}
#: For the placement drive: what is new in each game, where a guess is seldom right.
PLACEMENT: dict[int, tuple[Recipe, ...]] = {
    1: (_TAKE_THREE,),
    2: (("how_many", _many), ("who_has_more", _anything)),
    3: (_COUNT_THREE,),
    4: (("pass_car", _of(3, _clear)),),
    5: (("six", _clear),),
    6: (_OWN_CAR,),
    7: (_RED_PAIR, _MIXED_PAIR),
    8: (_DICE, ("blank", _clear)),
    9: (("lap", _anything),),
}
#: A row of cars is about twice this long: the first task of a quiz has 0, and the last 4.
_ROWS = range(5)


def race_tasks(game: RaceGame, plan: TaskPlan, chance: Random) -> tuple[Task, ...]:
    tasks: list[Task] = []
    for recipe in _recipes(game, plan, chance):
        # In a whole quiz the rows are short at first and long at last, as in play.
        rows = [len(tasks)] if plan.name == "quiz" else _ROWS
        tasks.append(_draw(game, recipe, rows, tasks, chance))
    return tuple(tasks)


def placement_task(
    game: RaceGame, earlier: Sequence[Task], chance: Random, *, is_warm_up: bool = False
) -> Task:
    """Return a task on what is new in `game`, unlike the last of its `earlier` ones."""
    recipes = (("take", _of(2)),) if is_warm_up else PLACEMENT[game.id]
    return _draw(game, recipes[len(earlier) % len(recipes)], _ROWS, earlier[-2:], chance)


def _recipes(game: RaceGame, plan: TaskPlan, chance: Random) -> list[Recipe]:
    first, *rest = known = RECIPES[game.id]
    if plan.name == "quiz":
        if not game.rules.fill:
            chance.shuffle(rest)
        return [first, *rest]
    if plan.skills and game.id in (3, 4):  # no quiz has it, since no game waits for it
        known = (*known, _COUNT_ON)
    skills = plan.skills_among([skill for skill, _ in known], SKILL_OF_SLIP)
    if plan.slip and skills[0] not in dict(known):
        return [_seen_only_in_play(game, skills[0]) or first] * len(PRACTICE_HELP)
    unused, last = chance.sample(known, len(known)), dict(known)
    recipes = []
    for skill, number in zip_longest(skills, plan.numbers[: len(skills)]):
        # A skill that comes twice is posed in both of its ways.
        recipe = next((each for each in unused if each[0] == skill), (skill, last[skill]))
        if skill in ("take", "count") and number in (1, 2, 3):
            recipe = skill, _of(number, _anything if game.rules.fill else _has_room)
        unused = [each for each in unused if each != recipe]
        recipes.append(recipe)
    return recipes


def _seen_only_in_play(game: RaceGame, skill: str) -> Recipe | None:
    """Return a recipe for a skill that the game has, though its quiz leaves it out."""
    rules = game.rules
    has = {
        "who_has_more": rules.fill,
        "who_is_ahead": not rules.fill,
        "zero": 0 in rules.deck,
        "six": DOUBLE_THREE in rules.deck,
        "pass_car": rules.shared and not rules.fill,
        "blank": any(0 in die for die in rules.dice),
    }
    return (skill, _anything) if has.get(skill) else None


def _draw(
    game: RaceGame, recipe: Recipe, rows: Sequence[int], others: Sequence[Task], chance: Random
) -> Task:
    (skill, test), repeats = recipe, 0
    for _ in range(MOST_DRAWS):
        row = chance.choice(rows) if len(rows) > 1 else rows[0]
        task = _task(game, skill, test, _position(game, skill, row, chance), chance)
        if task:
            if repeats == MOST_REPEATS or _blues_part(task) not in map(_blues_part, others):
                return task
            repeats += 1
    raise RuntimeError(f"The rules of Game {game.id} give no task on {skill!r}.")


def _blues_part(task: Task) -> tuple[str, ...]:
    """Two tasks that differ only in where Red stands would feel like one."""
    _, blue, _, faces = task.position.split(":")
    return task.skill, blue, faces


def _task(
    game: RaceGame, skill: str, test: Condition, position: str, chance: Random
) -> Task | None:
    is_question = skill in WRONG_ANSWERS
    try:
        state = game.parse(position)
    except ValueError:  # such as three cars on a space
        return None
    ways = trips(game, state)
    if not (is_question or skill_of(game.rules, state, ways) == skill.removesuffix("_on")):
        return None
    if not test(game, state, ways):
        return None
    if not is_question:
        return Task(skill, game.notation(state))
    if skill != "dice_sum":
        state = game.parse(position.rpartition(":")[0] + ":")
    question = question_for(game.rules, Arrangement.of(game.rules, state), BLUE, chance)
    if question is None or question.kind != skill:
        return None
    return QuestionTask(skill, game.notation(state), question)


def _position(game: RaceGame, skill: str, number: int, chance: Random) -> str:
    """Blue to move, with the cars close together, near where the skill can come up."""
    rules = game.rules
    if rules.fill:
        blue, red = 2 * number + chance.randrange(2), min(2 * number + chance.randrange(3), 9)
        return f"B:{blue}:{red}:{chance.choice(rules.deck)}"
    end = rules.length if skill == "lap" else rules.goal
    first = {"lap": end - 2, "finish": end - 4}.get(skill, 1)
    rear = chance.choice(rules.pits if skill == "leave_pit" else range(first, end))
    near = range(rear, min(rear + 5, end))
    blues, reds = ([str(chance.choice(near)) for _ in range(rules.cars)] for _ in COLOURS)
    faces = [chance.choice(source) for source in rules.dice or (rules.deck,)]
    if skill == "leave_pit":
        blues[0] = f"p{rear}"
    if skill == "six" and rules.cars > 1:
        blues[1] = str(rules.goal)  # or it would be in the way
    if skill == "block" and rules.shared:
        reds[1] = chance.choice((reds[0], blues[0]))
    if skill in ("finish", "count") and rules.cars > 1 and chance.random() < 0.5:
        blues[1], faces = str(rules.goal), faces[:1]  # a last car throws one die
    if skill in ("two_dice", "dice_sum", "lap"):
        # With a 1 among them, a sum that was one short would pass for the other die.
        faces = [chance.choice([face for face in die if face not in (0, 1)]) for die in rules.dice]
    return f"B:{','.join(blues)}:{','.join(reds)}:{'+'.join(map(str, faces))}"
