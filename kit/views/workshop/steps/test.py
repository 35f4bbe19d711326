"""The "test" step: guess, then see whether the game is fair and how long it is."""

from html import escape
from typing import Final

from kit.inventing.analysis import Analysis
from kit.inventing.comparison import Comparison
from kit.inventing.invention import Invention
from kit.rules.race.position import BLUE, COLOURS
from kit.scene.art import inventing as pictures
from kit.scene.shapes import Art
from kit.views.parts.markup import words
from kit.views.workshop import markup
from kit.views.workshop.markup import div, drawn, group, tile
from kit.views.workshop.plots import TurnsScale, decimal, percent, turns_plot, wins_plot
from kit.words import say

GUESSES: Final = ("quicker", "same", "slower", "unsure")


def question(invention: Invention) -> str:
    """The two games, and buttons to guess whether the new one is quicker."""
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


def results(invention: Invention, comparison: Comparison, guess: str) -> str:
    """The progress or the verdicts, over plots of both games so far."""
    analyses = (comparison.old, comparison.new)
    top = _verdicts(invention, comparison, guess) if comparison.is_done else _progress(comparison)
    if not all(analysis.simulation.outcomes.total for analysis in analyses):
        return top
    scale = TurnsScale(*(analysis.simulation.outcomes for analysis in analyses))
    rows = (
        div(
            "kit-card kit-result",
            _heading(*game),
            _part("workshop.test.wins", wins_plot(analysis.simulation.outcomes)),
            _part("workshop.test.turns", turns_plot(analysis.simulation.outcomes, scale)),
            f"<p>{escape(_figures(analysis))}</p>",
        )
        for game, analysis in zip(_both(invention), analyses, strict=True)
    )
    return "".join([top, *rows, f"<p>{words('workshop.test.method')}</p>"])


def verdicts(invention: Invention, comparison: Comparison) -> tuple[str, str]:
    """A sentence on the game's fairness, and one on its length."""
    fairness, leader = comparison.new.fairness
    return (
        say(f"workshop.verdict.{fairness}", player=leader),
        say(f"workshop.verdict.{comparison.pace}", game=invention.origin),
    )


def _both(invention: Invention) -> list[tuple[str, Invention]]:
    origin = invention.origin
    return [(say(f"game.{origin}.title"), Invention.of(origin)), (invention.title, invention)]


def _heading(title: str, invention: Invention) -> str:
    return div("kit-which", f"<h3><bdi>{escape(title)}</bdi></h3>", markup.preview(invention))


def _part(key: str, plot: str) -> str:
    return f"<div><h4>{words(key)}</h4>{plot}</div>"


def _progress(comparison: Comparison) -> str:
    label = words("workshop.test.playing")
    bar = f'<progress value="{comparison.progress:.2f}" aria-label="{label}"></progress>'
    return div("kit-card kit-finding", f"<h3>{label}</h3>", bar)


def _verdicts(invention: Invention, comparison: Comparison, guess: str) -> str:
    fairness, leader = comparison.new.fairness
    winners = pictures.winners(*(c for c in COLOURS if fairness == "fair" or c == leader))
    fair, length = verdicts(invention, comparison)
    findings = [_finding(winners, fair), _finding(pictures.pace(comparison.pace), length)]
    if guess != "unsure":
        right = guess == comparison.pace
        remark = say("workshop.guess.right" if right else "workshop.guess.surprise")
        tick = drawn(pictures.icon("right")) * right
        findings.append(_finding(pictures.thought(pictures.pace(guess)), remark, tick))
    return div("kit-findings", *findings)


def _finding(picture: Art, sentence: str, after: str = "") -> str:
    return div("kit-card kit-finding", drawn(picture), f"<h3>{escape(sentence)}</h3>", after)


def _figures(analysis: Analysis) -> str:
    played = analysis.simulation.outcomes
    sentences = [say("workshop.test.played", n=round(played.total))]
    if given_up := round(played.wins.get(None, 0)):
        sentences.append(say("workshop.test.given_up", count=given_up))
    if exact := analysis.exact:
        blue, turns = percent(exact.share(BLUE), 1), decimal(exact.mean_turns, 1)
        sentences.append(say("workshop.test.exact", blue=blue, turns=turns))
    elif analysis.is_done:
        sentences.append(say("workshop.test.too_large"))
    return " ".join(sentences)
