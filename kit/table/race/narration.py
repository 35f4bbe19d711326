"""A race in words: for a screen reader, and beside a still picture."""

from collections import Counter
from dataclasses import fields

from kit.rules.race.fields import FLAT
from kit.rules.race.game import RaceGame
from kit.rules.race.position import COLOURS, Car, Pass, RaceState
from kit.table.race.card import CountingCard
from kit.table.race.driving import Driving
from kit.table.race.filling import Filling
from kit.table.race.pieces import RacePieces
from kit.table.race.questions import Asking
from kit.table.targets import Target, place_of
from kit.words import say


def facts(table: RacePieces) -> list[str]:
    """Return where the cars are, what is showing, and how far the count has come."""
    return [*(_cars(table, colour) for colour in COLOURS), *_showing(table), *_count(table)]


def name_of(table: RacePieces, target: Target) -> str | None:
    """Return the name of a target that only a race has."""
    match target.kind:
        case "verdict":
            return say(f"name.verdict.{target.number}")
        case "square" | "die":
            return say(f"name.{target.kind}", number=target.number + 1)
        case "pip":
            return say("name.dot" if table.rules.dice else "name.pip")
        case "pile" if table.rules.dice:
            return say("name.cup")
        case "answer" if isinstance(table.activity, Asking):
            choice = table.activity.question.choices[target.number]
            return say(f"colour.{choice}") if choice in COLOURS else str(choice)
        case "space" | "pit":
            return _place_and_cars(table, target)
    return None


def describe(game: RaceGame, state: RaceState) -> list[str]:
    """Return the rules, the position, and every way in which the turn can end."""
    lines = [say(f"game.{game.id}.title"), _rules(game), say("picture.position", position=state)]
    if state.faces:
        first = game.actions(state)[0]
        if isinstance(first, Pass):
            lines.append(say(f"stuck.{first.reason.kind}"))
        lines.append(say("picture.endings", endings=" | ".join(sorted(_endings(game, state)))))
    return lines


def _rules(game: RaceGame) -> str:
    """Return the fields, in the keywords of `rules.game`, with the deck as counts of each card."""
    values = {field.name: getattr(game.rules, field.name) for field in fields(game.rules)}
    values["deck"] = dict(Counter(game.rules.deck))
    return ", ".join(f"{name}={value}" for name, value in values.items() if value not in ((), {}))


def _endings(game: RaceGame, state: RaceState) -> set[str]:
    if not state.faces:
        return {game.notation(state)}
    return {end for act in game.actions(state) for end in _endings(game, game.apply(state, act))}


def _cars(table: RacePieces, colour: str) -> str:
    cars = table.state.cars(colour)
    if table.rules.fill:
        return say("tell.placed", player=colour, n=cars[0].distance)
    places = ", ".join(_whereabouts(table, colour, car) for car in cars)
    return say("tell.cars", player=colour, places=places)


def _whereabouts(table: RacePieces, colour: str, car: Car) -> str:
    rules = table.rules
    if car.distance >= rules.goal:
        return say("name.home")
    place = _place(place_of(rules, colour, car))
    lap = (car.distance - 1) // rules.length + 1
    return say("name.lap", place=place, lap=lap) if lap > 1 else place


def _showing(table: RacePieces) -> list[str]:
    faces = [say("name.flat") if face == FLAT else str(face) for face in table.state.faces]
    key = "tell.dice" if table.rules.dice else "tell.card"
    return [say(key, faces=", ".join(faces))] if faces else []


def _count(table: RacePieces) -> list[str]:
    activity = table.activity
    if isinstance(activity, CountingCard) and activity.touched:
        return [say("tell.counted", n=len(activity.touched))]
    if isinstance(activity, Driving) and activity.steps:
        return [say("tell.step", place=_place(activity.steps[-1]))]
    if isinstance(activity, Filling) and activity.taken:
        return [say("tell.taken", n=activity.taken - activity.placed)]
    return []


def _place(target: Target) -> str:
    return say(f"name.{target.kind}", number=target.number) if target.number else say("name.start")


def _place_and_cars(table: RacePieces, target: Target) -> str:
    cars = [
        say("name.car", player=colour)
        for colour in COLOURS
        for car in table.state.cars(colour)
        if not table.rules.fill and place_of(table.rules, colour, car) == target
    ]
    return ", ".join([_place(target), *cars])
