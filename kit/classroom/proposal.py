"""Proposes a lesson's groups from the children's progress, and mends a plan when they change."""

from collections.abc import Sequence
from dataclasses import replace

from kit.classroom.overview.pairs import Row, pairs
from kit.classroom.plan import Group, Plan
from kit.classroom.today import Today


def plan_for(today: Today, rows: Sequence[Row]) -> Plan:
    """Return the class's plan with every present child in it, and nobody else.

    The groups that the teacher has seen stay. Only a child who is new to the plan, or whose partner
    is away, is paired afresh. So with no plan yet, everyone is.
    """
    present = {child.id for child in today.present}
    by_id = {row.child.id: row for row in rows if row.child.id in present}
    kept, loose = [], [row for id, row in by_id.items() if not today.plan.group_of(id)]
    for group in today.plan.groups:
        left = tuple(id for id in group.children if id in by_id)
        if len(left) == 1 < len(group.children):
            loose.append(replace(by_id[left[0]], next_game=group.game))
        elif left:
            kept.append(group._replace(children=left))
    for pair in pairs(loose):
        new = Group(tuple(child.id for child in pair.children), pair.game)
        # One who is left over joins a child who would play the computer, or else makes a three.
        hosts = [each for each in kept if each.game == new.game and len(each.children) < 3]
        if len(new.children) == 1 and hosts:
            host = min(reversed(hosts), key=lambda each: len(each.children))
            kept[kept.index(host)] = host._replace(children=host.children + new.children)
        else:
            kept.append(new)
    return Plan(tuple(kept), today.plan.day)
