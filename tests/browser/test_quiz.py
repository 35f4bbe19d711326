"""The check "Ready for the next game?", reached from the grown-ups' panel."""

import pytest
from playwright.sync_api import expect

from benchmarks.habits import chances_to_slip
from kit.families import quiz_for
from kit.table.options import Options
from kit.words import say
from tests.browser.harness import LAPTOP, PHONE

#: The tasks are fresh each time. The tab keeps their seed, so as to come back after a reload.
SEED = """() => {
    const sitting = JSON.parse(sessionStorage["kit123.game"] ?? "{}").game?.sitting;
    return sitting?.stars && String(sitting.seed);
}"""


@pytest.mark.parametrize(
    ("game", "device", "slip"),
    [(3, PHONE, "counted_start"), ("checkers", LAPTOP, "wrong_direction")],
    ids=["race on a phone", "checkers on a laptop"],
)
def test_a_check_with_one_slip_ends_with_four_stars(visit, link, game, device, slip):
    visitor = visit(device).open(link, game)
    page = visitor.page
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name=say("button.quiz")).click()
    seed = int(page.wait_for_function(SEED).json_value())
    check = visitor.table = quiz_for(game, Options(), seed=seed)
    visitor.agree()

    visitor.tap(*chances_to_slip(check.activity)[slip])
    while not check.is_over:
        visitor.tap(check.activity.right_tap())

    assert check.stars == [False, True, True, True, True]
    expect(visitor.caption).to_contain_text("4 were right first time")
