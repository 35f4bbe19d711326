"""The check "Ready for the next game?", reached from the grown-ups' panel."""

from playwright.sync_api import expect

from benchmarks.habits import chances_to_slip
from kit.families import quiz_for
from kit.table.options import Options
from kit.words import say
from tests.browser.harness import PHONE

#: The tasks are fresh each time. The tab keeps their seed, so as to come back after a reload.
SEED = """() => {
    const sitting = JSON.parse(sessionStorage["kit123.game"] ?? "{}").game?.sitting;
    return sitting?.stars && String(sitting.seed);
}"""


def test_a_check_with_one_slip_ends_with_four_stars(visit, link):
    visitor = visit(PHONE).open(link, 3)
    page = visitor.page
    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_role("button", name=say("button.quiz")).click()
    seed = int(page.wait_for_function(SEED).json_value())
    check = visitor.table = quiz_for(3, Options(), seed=seed)
    visitor.agree()

    visitor.tap(*chances_to_slip(check.activity)["counted_start"])
    while not check.is_over:
        visitor.tap(check.activity.right_tap())

    expect(visitor.caption).to_contain_text("Only one took another try")
    visitor.wait_until_kept()
    page.reload()  # so that the words come from what the board has kept
    expect(visitor.caption).to_contain_text("Only one took another try")
    kept = page.evaluate("JSON.parse(sessionStorage['kit123.game']).game.sitting")
    assert [each for each in kept["tries"] if "counted_start" in str(each)] == kept["tries"][:1]
