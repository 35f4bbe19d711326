"""Who wins and how many turns it takes, drawn as SVG."""

import math
from collections import defaultdict
from html import escape

from kit.inventing.outcomes import Outcomes
from kit.rules.race.position import BLUE, RED
from kit.scene import palette
from kit.scene.art import pieces
from kit.scene.palette import INK, WHITE
from kit.views.workshop.markup import div, drawn
from kit.words import say

WIDTH, HEIGHT, MARGIN, BASE, TOP = 420, 132, 16, 108, 26
MOST_BARS = 32


def decimal(value: float, places: int = 0) -> str:
    return f"{value:.{places}f}".replace(".", say("workshop.decimal_mark"))


def percent(share: float, places: int = 0) -> str:
    return say("workshop.percent", number=decimal(100 * share, places))


def wins_plot(outcomes: Outcomes) -> str:
    """One bar, which the colours share as they share the wins. The mark is at a half."""
    blue, red = outcomes.share(BLUE), outcomes.share(RED)
    bar = (
        f'<svg viewBox="0 0 300 60" aria-hidden="true">'
        f'<rect x="2" y="10" width="296" height="40" fill="{palette.ROAD[1]}"/>'
        f'<rect x="2" y="10" width="{296 * blue:.1f}" height="40" fill="{palette.PLAYER[BLUE]}"/>'
        f'<rect x="{298 - 296 * red:.1f}" y="10" width="{296 * red:.1f}" height="40" '
        f'fill="{palette.PLAYER[RED]}"/>'
        f'<path d="M{2 + 296 * blue:.1f} 10v40" stroke="{WHITE}" stroke-width="3"/>'
        f'<path d="M2 10h296v40H2z" fill="none" stroke="{INK}" stroke-width="3"/>'
        f'<path d="M143 0h14l-7 9zM143 60h14l-7-9z" fill="{INK}"/></svg>'
    )
    shares = (f"<b>{percent(blue)}</b>", f"<b>{percent(red)}</b>")
    ends = div("kit-ends", drawn(pieces.car(BLUE)), *shares, drawn(pieces.car(RED)))
    return _figure(say("workshop.plot.wins", blue=percent(blue), red=percent(red)), ends + bar)


class TurnsScale:
    """Axes that several plots share, so that the eye can compare them."""

    def __init__(self, *outcomes_of_each: Outcomes) -> None:
        longest = max(outcomes.turns_within(0.995) for outcomes in outcomes_of_each)
        # An even number of turns to a bar, because one colour wins on the odd ones.
        self.turns_a_bar = 2 * math.ceil(longest / 2 / MOST_BARS)
        self.bars = math.ceil(longest / self.turns_a_bar) + 1
        self.most = self.bars * self.turns_a_bar
        self.tallest = max(max(self.shares(outcomes).values()) for outcomes in outcomes_of_each)

    def shares(self, outcomes: Outcomes) -> dict[int, float]:
        """The share of games in each bar. The last also holds the few that ran off the end."""
        shares, total = defaultdict[int, float](float), outcomes.total
        for turns, weight in outcomes.lengths.items():
            shares[min((turns - 1) // self.turns_a_bar, self.bars - 1)] += weight / total
        return shares

    def x(self, turns: float) -> float:
        return round(MARGIN + (WIDTH - 2 * MARGIN) * turns / self.most, 1)

    def ticks(self) -> range:
        steps = (digit * 10**power for power in range(6) for digit in (1, 2, 5))
        return range(0, self.most + 1, next(step for step in steps if self.most / step <= 8))


def turns_plot(outcomes: Outcomes, scale: TurnsScale) -> str:
    """A histogram of how many turns the games took, with a line at the mean."""
    parts, width = [], scale.x(scale.turns_a_bar) - MARGIN
    for bar, share in sorted(scale.shares(outcomes).items()):
        height = (BASE - TOP) * share / scale.tallest
        parts.append(
            f'<rect x="{scale.x(bar * scale.turns_a_bar + 0.5)}" y="{BASE - height:.1f}" '
            f'width="{width:.1f}" height="{height:.1f}" fill="{palette.YELLOW}" stroke="{INK}"/>'
        )
    parts += [f'<text x="{scale.x(n)}" y="{BASE + 19}">{n}</text>' for n in scale.ticks()]
    mean, about = (
        scale.x(outcomes.mean_turns),
        say("workshop.plot.mean", n=round(outcomes.mean_turns)),
    )
    parts += [
        f'<path d="M{MARGIN} {BASE}H{WIDTH - 4}M{mean} 21V{BASE}" '
        f'stroke="{INK}" stroke-width="3"/>',
        f'<text x="{min(max(mean, 80), WIDTH - 80)}" y="15" font-weight="700">'
        f"{escape(about)}</text>",
    ]
    opening = (
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" text-anchor="middle" fill="{INK}" aria-hidden="true">'
    )
    label = say("workshop.plot.turns", about=about, most=outcomes.turns_within(0.95))
    return _figure(label, f"{opening}{''.join(parts)}</svg>")


def _figure(label: str, inner: str) -> str:
    return f'<div class="kit-plot" role="img" aria-label="{escape(label)}">{inner}</div>'
