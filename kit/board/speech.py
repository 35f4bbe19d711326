"""Chooses what is said aloud, and what a screen reader is told, after each change."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from kit.table.activity import Activity, Recount
from kit.table.introduction import Introduction
from kit.table.screen import Screen
from kit.table.table import Table
from kit.table.targets import Target
from kit.words import say


class Utterance(NamedTuple):
    text: str
    step: int = 0  # which step of a count it names, for the tone that stands in for a voice


class Voice:
    """Says each step of a count, and each prompt once. It says more when a child seems lost."""

    def __init__(self) -> None:
        self._activity: Activity | None = None
        self._prompt = self._last_words = ""
        self._said: WeakKeyDictionary[Activity, set[str]] = WeakKeyDictionary()
        self._count = False, 0  # whether it is the board's own, and how far it has come
        self._tries = 0
        self._was_demo = False

    def next(self, screen: Screen, prompt: str, demo: Screen | None = None) -> Utterance | None:
        """Return what to say of a change. `demo` is the table at which the ghost hand plays."""
        shown = (demo or screen).in_play
        recount = shown.activity.recount
        numbers = recount.so_far if recount else shown.numbers_counted()
        (was_recount, counted), self._count = self._count, (bool(recount), len(numbers))
        has_stepped = len(numbers) > (counted if was_recount == bool(recount) else 0)
        was_demo, self._was_demo = self._was_demo, bool(demo)
        if bool(demo) != was_demo:
            speech = Utterance(prompt if demo else say("voice.your_turn"))
        elif demo:
            speech = Utterance(str(numbers[-1]) if has_stepped else "", len(numbers))
        else:
            speech = self._in_play(screen, prompt, len(numbers) if has_stepped else 0)
        self._last_words = speech.text or self._last_words
        return speech if speech.text else None

    def _in_play(self, screen: Screen, prompt: str, step: int) -> Utterance:
        activity, table = screen.activity, screen.in_play
        began, reworded = activity is not self._activity, prompt != self._prompt
        self._activity, self._prompt = activity, prompt
        tries, self._tries = self._tries, _tries_at(table)
        has_tried = self._tries > tries  # a try is always answered, even in the same words
        if isinstance(activity, Introduction):
            self._said.clear()  # what waits behind it has not been heard
        if began and activity in self._said:
            step = 0  # a count that is taken up again has been said
        said, words = self._said.setdefault(activity, set()), ""
        if step:
            words = _recounted(activity.recount, prompt) or table.words_for_step(prompt)
        elif activity.recount and not activity.recount.is_over:
            words = say("voice.recount") if has_tried or (began and not said) else ""
        elif reworded or (began and not activity.needs_thought()):
            words = table.words_for_prompt(prompt)
            is_old = words in said or prompt in said or words == self._last_words
            if is_old and not (has_tried or activity.repeats):
                words = ""
        elif screen.pointing and prompt not in said:
            words = prompt
        said |= {words, prompt} if prompt in words else {words}
        return Utterance(words, step)


def _tries_at(screen: Screen) -> int:
    return len(screen.sitting.attempts) if isinstance(screen, Table) else 0


def _recounted(recount: Recount | None, prompt: str) -> str:
    """Return the board's latest number. The last one brings the total, and then the prompt."""
    if not recount:
        return ""
    number, (key, values) = recount.so_far[-1], recount.total
    if not recount.is_over:
        return str(number)
    return say("voice.then", n=number, then=f"{say(key, **values)} {prompt}")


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
