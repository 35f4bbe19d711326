"""A tablet goes on by itself, in mid-count, after a reload, a lost network, sleep or a restart."""

from playwright.sync_api import expect

from kit.classroom.roster import Pupil
from kit.table.picker import child
from kit.words import say
from tests.browser.harness import TABLET
from tests.classroom_server import classroom
from tests.programs import wait_until
from tests.records import class_picker

#: While `isDown`, nothing gets through either way and nobody is told, as when Wi-Fi is lost.
NETWORK = """
    window.network = { isDown: false, sockets: [] };
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            network.sockets.push(this);
            this.isDead = network.isDown;
            const lose = (event) => this.isLost && event.stopImmediatePropagation();
            this.addEventListener("message", lose);
        }
        get isLost() { return (this.isDead ||= network.isDown); }
        send(data) { if (!this.isLost) super.send(data); }
        close() { if (!this.isLost) super.close(); }
    };
"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def make_the_next_tap(visitor):
    """The next tap of a count is right only if the board still has those before it."""
    visitor.agree()
    visitor.tap(visitor.table.activity.right_tap())
    visitor.wait_until_kept()


def test_a_count_goes_on_after_the_kit_is_killed_and_started_again(visit, tmp_path):
    visitor = visit(TABLET)
    page, notice = visitor.page, visitor.page.locator(".kit-lost")
    with classroom(tmp_path) as server:
        server.records.add([Pupil("Ana", "Ana"), Pupil("Ben", "Ben")])
        visitor.open(server.pupils.to() + "&game=4")
        for place, prompt in enumerate(("picker.1", "picker.2")):
            expect(visitor.caption).to_have_text(say(prompt))
            visitor.press_at(*visitor.where(child(place), class_picker(2)))
        visitor.follow(4, seed=1)
        visitor.table.set_help({"blue": "guided", "red": "guided"})  # as for any new child
        visitor.play_into_a_count()
        page.evaluate("window.isSamePage = true")
        (sitting,) = wait_until(lambda: {seen.sitting for seen in server.records.evidence()})
        server.kill()
    tries = sum(len(seen.tries) for seen in server.records.evidence())
    expect(notice).to_contain_text(say("serve.stopped.adult"))
    expect(notice.locator("> svg")).to_be_visible()
    notice.get_by_role("button").tap()  # which can do no harm while there is no server

    with classroom(tmp_path, port=server.teacher.port) as server:
        expect(notice).to_have_count(0)
        make_the_next_tap(visitor)
        visitor.play_to_the_end()
        expect(visitor.caption).to_contain_text("wins the trophy")
    assert page.evaluate("isSamePage") and server.complaints == ""
    assert {seen.sitting for seen in server.records.evidence()} == {sitting}
    assert sum(len(seen.tries) for seen in server.records.evidence()) > tries


def test_a_count_goes_on_after_a_reload_a_lost_network_and_sleep(visit, link):
    visitor = visit(TABLET)
    page, notice = visitor.page, visitor.page.locator(".kit-lost")
    page.add_init_script(NETWORK)
    page.clock.install()
    visitor.open(link, 4, seed=3).play_into_a_count()
    page.reload()
    visitor.wait_for_paint()
    make_the_next_tap(visitor)

    visitor.play_into_a_count()
    page.evaluate("network.isDown = true")
    visitor.press_at(*visitor.where(visitor.table.activity.right_tap()))  # which is lost
    page.clock.run_for(10_000)
    expect(notice).to_be_visible()
    page.evaluate("network.isDown = false")
    page.clock.run_for(12_000)
    expect(notice).to_have_count(0)
    make_the_next_tap(visitor)

    visitor.play_into_a_count()
    page.evaluate(SET_HIDDEN, True)
    page.clock.run_for(120_000)
    page.wait_for_function("network.sockets.at(-1).readyState === WebSocket.CLOSED")
    page.evaluate("document.querySelector('canvas').width = 1")  # as a tablet short of memory does
    page.evaluate(SET_HIDDEN, False)
    visitor.wait_for_paint()
    make_the_next_tap(visitor)


def test_new_links_leave_an_open_tablet_with_the_picture_for_a_wrong_link(visit, tmp_path):
    visitor = visit(TABLET)
    with classroom(tmp_path) as server:
        visitor.open(server.pupils.to())
    with classroom(tmp_path, "--new-links", port=server.teacher.port):
        visitor.press_at(5, 300)
        expect(visitor.page.get_by_role("heading")).to_have_text(say("serve.wrong"))
