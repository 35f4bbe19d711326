"""Invented games for tests: the extremes, and small ones made at random."""

from random import Random

from kit import rules
from kit.rules.race.fields import NINE_GAMES
from kit.rules.race.variants import drafted

EXTREMES = {
    "most of everything": rules.game(
        9,
        length=30,
        laps=3,
        cars=4,
        room=None,
        pits=range(1, 30),
        dice=[[0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, "F"], [1, 2, 4, 5, 6, "F"]],
    ),
    "long tracks": rules.game(6, length=30, cars=4, room=None, deck=[1, 4, 5, 6]),
    "one-sided die": rules.game(2, length=30, dice=[[1]]),
    "shortest loop": rules.game(5, length=2, pits=[1], shared=False, cars=4, laps=3),
    "shortest track": rules.game(7, length=2, cars=4, room=8),
    "odd dice": rules.game(4, length=30, cars=3, dice=[[6], [0, 1, 5]]),
}


def small_rules(random):
    """Cramped enough to go wrong often, and small enough to search. They may not be playable."""
    is_loop, length = random.random() < 0.7, random.randint(2, 5)
    pits = random.sample(range(1, length), random.randint(0, 1)) if is_loop else []
    faces = [0, 1, 1, 2, 2, 3, 4, 6, *"FF" * len(pits)]
    first, second = (random.choices(faces, k=random.randint(1, 3)) for _ in range(2))
    changes = {
        "track": "loop" if is_loop else "straight",
        "length": length,
        "pits": pits,
        "laps": random.randint(1, 2) if is_loop and length < 4 else 1,
        "cars": random.randint(1, 2),
        "room": random.choice([None, 1, 1, 2]),
        **{name: random.random() < 0.5 for name in ("shared", "exact", "both_finish")},
        **random.choice([{"deck": first}, {"dice": [first]}, {"dice": [first, second]}]),
    }
    return drafted(NINE_GAMES[3], changes)


#: Each is as hard to compress as the limits allow.
LONGEST_NAME = "".join(map(chr, Random(1).sample(range(0x20000, 0x2A000), 60)))
LARGEST = rules.game(
    9,
    length=30,
    laps=3,
    cars=4,
    room=8,
    pits=range(1, 30),
    deck=Random(1).choices([*range(7), "F"], k=100),
)
