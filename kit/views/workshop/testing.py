"""The fourth step: guess, then see whether the game is fair and how long it is."""

from html import escape
from typing import Final

from kit.inventing.invention import Invention
from kit.inventing.trial import Study, Trial
from kit.rules.race.position import BLUE, COLOURS
from kit.scene.art import inventing as pictures
from kit.scene.shapes import Art
from kit.views.workshop import markup
from kit.views.workshop.markup import div, drawn, group, tile, words
from kit.views.workshop.plots import TurnsScale, decimal, percent, turns_plot, wins_plot
from kit.words import say

GUESSES: Final = ("quicker", "same", "slower", "unsure")


def guessing(invention: Invention) -> str:
    tiles = (tile(pictures.pace(g), say(f"workshop.guess.{g}"), "guess", g) for g in GUESSES)
    old, new = (_heading(*each) for each in _both(invention))
    question = group(say("workshop.ask.guess", game=invention.origin), *tiles, kind="kit-guesses")
    # The answers share a card with the new game alone, lest they be read as labels of the two.
    return div(
        "kit-rivals",
        div("kit-card", old),
        drawn(pictures.icon("onward")),
        div("kit-card kit-asking", new, question),
    )


def results(invention: Invention, trial: Trial, guess: str) -> str:
    studies = (trial.old, trial.new)
    top = _verdicts(invention, trial, guess) if trial.is_done else _progress(trial)
    if not all(study.simulation.tally.total for study in studies):
        return top
    scale = TurnsScale(*(study.simulation.tally for study in studies))
    rows = (
        div(
            "kit-card kit-result",
            _heading(*game),
            _part("workshop.test.wins", wins_plot(study.simulation.tally)),
            _part("workshop.test.turns", turns_plot(study.simulation.tally, scale)),
            f"<p>{escape(_figures(study))}</p>",
        )
        for game, study in zip(_both(invention), studies, strict=True)
    )
    return "".join([top, *rows, f"<p>{words('workshop.test.method')}</p>"])


def verdicts(invention: Invention, trial: Trial) -> tuple[str, str]:
    fairness, leader = trial.new.fairness
    return (
        say(f"workshop.verdict.{fairness}", player=leader),
        say(f"workshop.verdict.{trial.pace}", game=invention.origin),
    )


def _both(invention: Invention) -> list[tuple[str, Invention]]:
    origin = invention.origin
    return [(say(f"game.{origin}.title"), Invention.of(origin)), (invention.title, invention)]


def _heading(title: str, invention: Invention) -> str:
    return div("kit-which", f"<h3><bdi>{escape(title)}</bdi></h3>", markup.board(invention))


def _part(key: str, plot: str) -> str:
    return f"<div><h4>{words(key)}</h4>{plot}</div>"


def _progress(trial: Trial) -> str:
    label = words("workshop.test.playing")
    bar = f'<progress value="{trial.progress:.2f}" aria-label="{label}"></progress>'
    return div("kit-card kit-finding", f"<h3>{label}</h3>", bar)


def _verdicts(invention: Invention, trial: Trial, guess: str) -> str:
    fairness, leader = trial.new.fairness
    winners = pictures.winners(*(c for c in COLOURS if fairness == "fair" or c == leader))
    fair, length = verdicts(invention, trial)
    findings = [_finding(winners, fair), _finding(pictures.pace(trial.pace), length)]
    if guess != "unsure":
        right = guess == trial.pace
        remark = say("workshop.guess.right" if right else "workshop.guess.surprise")
        tick = drawn(pictures.icon("right")) * right
        findings.append(_finding(pictures.thought(pictures.pace(guess)), remark, tick))
    return div("kit-findings", *findings)


def _finding(picture: Art, sentence: str, after: str = "") -> str:
    return div("kit-card kit-finding", drawn(picture), f"<h3>{escape(sentence)}</h3>", after)


def _figures(study: Study) -> str:
    played = study.simulation.tally
    sentences = [say("workshop.test.played", n=round(played.total))]
    if given_up := round(played.wins.get(None, 0)):
        sentences.append(say("workshop.test.given_up", count=given_up))
    if exact := study.exact:
        blue, turns = percent(exact.share(BLUE), 1), decimal(exact.mean_turns, 1)
        sentences.append(say("workshop.test.exact", blue=blue, turns=turns))
    elif study.is_done:
        sentences.append(say("workshop.test.too_large"))
    return " ".join(sentences)
