"""An invention's rules in words: how to start, what to do on a turn, and how it ends."""

from kit.inventing.invention import Invention
from kit.words import say


def rules_in_words(invention: Invention) -> dict[str, str]:
    """Each part's text, by its heading."""
    rules = invention.rules
    drives = not rules.fill
    parts: dict[str, dict[str, object]] = {
        "start": {
            "squares": True,
            "cars": drives,
            "box": rules.fill,
            "sides": rules.fill and rules.shared,
            "apart": rules.track == "loop" and not rules.shared,
            "shuffle": rules.deck,
        },
        "turn": {
            "draw": rules.deck,
            "throw": len(rules.dice) == 1,
            "throw_two": len(rules.dice) == 2 and rules.cars > 1,
            "use_both": len(rules.dice) == 2 and rules.cars > 1,
            "choose_die": len(rules.dice) == 2,
            "place": rules.fill,
            "drive": drives and (len(rules.dice) < 2 or rules.cars == 1),
            "name_spaces": invention.counting == "spaces",
            "flat": rules.has_flats,
            "room": rules.room,
            "pass": True,
        },
        "end": {
            "filled": rules.fill,
            "home": drives,
            "laps": rules.laps > 1,
            "exact": rules.exact,
            "past": not rules.exact,
            "both": rules.both_finish,
        },
    }
    numbers = {"room": rules.room, "laps": rules.laps}
    return {
        say(f"workshop.rule.{part}"): " ".join(
            say(f"workshop.rule.{name}", n=numbers.get(name, rules.cars), length=rules.length)
            for name, holds in sentences.items()
            if holds
        )
        for part, sentences in parts.items()
    }
