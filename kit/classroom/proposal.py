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
    kept, left_alone = [], {}
    for group in today.plan.groups:
        left = tuple(id for id in group.children if id in by_id)
        if len(left) == 1 < len(group.children):
            left_alone[left[0]] = group
        elif left:
            kept.append(group._replace(children=left))
    loose = [row for id, row in by_id.items() if not today.plan.group_of(id)]
    loose += [replace(by_id[id], next_game=group.game) for id, group in left_alone.items()]
    for pair in pairs(loose):
        ids = tuple(child.id for child in pair.children)
        helps = {left_alone[id].help for id in ids if id in left_alone}
        new = Group(ids, pair.game, helps.pop() if len(helps) == 1 else "auto")
        # A latecomer joins a child who would play the computer, or else makes a three. One whose
        # partner is away plays the computer, so that no other group changes.
        hosts = [each for each in kept if each.game == new.game and len(each.children) < 3]
        if len(ids) == 1 and ids[0] not in left_alone and hosts:
            host = min(reversed(hosts), key=lambda each: len(each.children))
            kept[kept.index(host)] = host._replace(children=host.children + ids)
        else:
            kept.append(new)
    return Plan(tuple(kept), today.plan.day)
