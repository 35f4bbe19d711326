"""Chooses what is said aloud, and what a screen reader is told, after each change."""

from typing import NamedTuple

from kit.table.activity import Activity
from kit.table.screen import Screen
from kit.table.targets import Target
from kit.words import say


class Utterance(NamedTuple):
    text: str
    step: int = 0  # which step of a count it names, for the tone that stands in for a voice


class Voice:
    """Says each new prompt, and each step of a count."""

    def __init__(self) -> None:
        self._activity: Activity | None = None
        self._prompt = ""
        self._counted = 0

    def next(self, screen: Screen, prompt: str) -> Utterance | None:
        activity, counted = screen.activity, len(screen.in_play.numbers_counted())
        stepped = counted > self._counted
        began = activity is not self._activity
        reworded = prompt != self._prompt
        self._activity, self._prompt, self._counted = activity, prompt, counted
        if stepped:
            return Utterance(screen.in_play.words_for_step(prompt), counted)
        if reworded or (began and not activity.needs_thought()):
            return Utterance(screen.in_play.words_for_prompt(prompt))
        return None


class Narrator:
    """Tells only what has changed, or a count of three would be three paragraphs."""

    def __init__(self) -> None:
        self.text = ""
        self._told: list[str] = []

    def tell_news(self, screen: Screen, prompt: str, focus: Target | None) -> None:
        facts = [*screen.in_play.facts(), prompt]
        news = [fact for fact in facts if fact not in self._told]
        self._told = facts
        if focus:
            news.append(say("tell.focus", name=screen.in_play.name_of(focus)))
        self.text = " ".join(news) or self.text

    def tell_everything(self) -> None:
        whole = " ".join(self._told)
        # A live region reads nothing unless its text differs.
        self.text = f"{whole} " if whole == self.text else whole
