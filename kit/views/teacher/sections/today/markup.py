"""The cards of the "Today" tab, as HTML."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from html import escape

from kit.classroom.overview import Row
from kit.classroom.plan import LARGEST_GROUP, TURN_MINUTES, Group, Plan
from kit.classroom.records.day import MAX_WINS
from kit.classroom.today import Today
from kit.progress.skills import GAMES
from kit.table.options import HELP_LEVELS
from kit.views.parts.markup import button, select, words
from kit.views.teacher.markup import choices, game_title, heading, listed, named, paragraph, robot
from kit.views.teacher.sections.pins import pin_in_words
from kit.words import say

USUAL_WINS = 3


def away(today: Today) -> str:
    chips = [
        button(named(child, short=True), "away", child.id, not is_away, on=is_away)
        for child in today.children
        for is_away in [child.id in today.absent]
    ]
    count = words("today.away.count", here=len(today.present), n=len(today.absent))
    title = f'<div class="kit-title">{heading("today.away")}<span>{count}</span></div>'
    return title + listed(chips, "kit-toggles kit-away")


def groups(today: Today, plan: Plan, rows: Sequence[Row], chosen: str, has_live: bool) -> str:
    """The buttons that start or end the lesson, and a card for each group."""
    by_id = {row.child.id: row for row in rows}
    buttons = button(words("today.afresh"), "afresh") if today.planned.groups else ""
    buttons += button(words("today.watch"), "go", "live") if has_live else ""
    if today.has_lesson:
        buttons += button(words("today.end"), "end", today.lesson)
    else:
        buttons += button(words("today.start"), "start", kind="kit-main")
    title = heading("today.groups.running" if today.has_lesson else "today.groups")
    hint = f"<span>{words('today.groups.how')}</span>"
    if chosen:
        hint = f"<b>{words('today.chosen', name=by_id[chosen].child.short_name)}</b>"
        hint += button(words("today.computer"), "computer") + button(
            words("today.cancel"), "cancel"
        )
    cards = [_group(today, group, by_id, chosen) for group in plan.groups]
    return (
        f'<div class="kit-title">{title}{choices(buttons)}</div>'
        f'<div class="kit-hint" role="status">{hint}</div>{listed(cards, "kit-plan")}'
        + paragraph("today.help.how")
    )


def turns(today: Today) -> str:
    """How long a group keeps a tablet in a lesson, and who plays next when there is none."""
    lengths = "".join(
        button(
            words("today.minutes" if n else "today.one_game", n=n),
            "minutes",
            n,
            on=n == today.minutes,
        )
        for n in TURN_MINUTES
    )
    html = heading("today.turn") + paragraph("today.turn.how") + choices(lengths)
    if today.has_lesson:
        return html
    wins = today.most_wins
    rotate = button(words("teacher.turns.rotate"), "wins", 1, on=wins == 1)
    stay = button(
        words("teacher.turns.stay"), "wins", wins if wins > 1 else USUAL_WINS, on=wins > 1
    )
    html += f"<h3>{words('teacher.turns')}</h3>{choices(rotate + stay)}"
    if wins == 1:
        return html + paragraph("teacher.turns.rotate.how")
    numbers = "".join(button(str(n), "wins", n, on=n == wins) for n in range(2, MAX_WINS + 1))
    html += paragraph("teacher.turns.stay.how", n=wins)
    return f"{html}<h3>{words('teacher.turns.most')}</h3>{choices(numbers)}"


def pins(today: Today) -> str:
    pinned = defaultdict(list)
    for child in today.children:
        for name, value in today.pins.get(child.id, {}).items():
            chip = button(named(child, short=True), "go", "pins", child.id)
            pinned[pin_in_words(name, value)].append(chip)
    lists = (f"<h3>{escape(pin)}</h3>{listed(who, 'kit-chips')}" for pin, who in pinned.items())
    add = choices(button(words("pins.add"), "go", "pins"))
    return heading("teacher.pins") + paragraph("teacher.pins.how") + "".join(lists) + add


def _group(today: Today, group: Group, rows: Mapping[str, Row], chosen: str) -> str:
    first, children = group.children[0], [rows[id].child for id in group.children]
    who = say("parent.and").join(child.short_name for child in children)
    faces = [button(named(c, short=True), "child", c.id, on=c.id == chosen) for c in children]
    faces += [robot()] * (len(children) == 1)
    last = button(
        words("pins.short"), "go", "pins", *group.children, label=say("pins.for", names=who)
    )
    if chosen and chosen not in group.children and len(children) < LARGEST_GROUP:
        label = say("today.join.whom", names=who)
        last = button(words("today.join"), "join", first, kind="kit-join", label=label)
    own = (
        today.pins.get(id, {}).get("help") or rows[id].summary.help(group.game)
        for id in group.children
    )
    levels = " / ".join(dict.fromkeys(say(f"option.help.{level}") for level in own))
    helps = {"auto": say("today.help.own", levels=levels)}
    helps |= {
        level: say("today.help.all", level=say(f"option.help.{level}")) for level in HELP_LEVELS
    }
    games = {game: game_title(game) for game in GAMES}
    return (
        f'<div class="kit-toggles">{"".join(faces)}</div>'
        + select(games, group.game, "game", first, label=say("today.game.of", names=who))
        + select(helps, group.help, "help", first, label=say("today.help.of", names=who))
        + last
    )
