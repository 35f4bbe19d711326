"""The recorded speech and the table's sounds, on a device with no voice of its own."""

import pytest
from playwright.sync_api import expect

from kit.table.targets import DONE, PILE, Target
from kit.web import clips
from kit.words import say
from tests.browser.harness import TABLET
from tests.browser.test_voice import LOCAL, STAND_IN, give, wait_to_hear

#: Notes each sound as it is scheduled: a clip by its phrase, and an effect as "noise" or its wave.
LISTENER = """
window.heard = [];
for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
    const { start } = kind.prototype;
    kind.prototype.start = function (when, ...rest) {
        const note = { wait: when - this.context.currentTime, phrase: this.type ?? "noise" };
        heard.push(note);
        const all = Object.values(kit123Speech).flatMap((p) => [...p.clips?.clips ?? []]);
        for (const [text, clip] of all) {
            clip.sound?.then(({ buffer }) => buffer === this.buffer && (note.phrase = text));
        }
        this.note = note;
        start.call(this, when, ...rest);
    };
    const { stop } = kind.prototype;
    kind.prototype.stop = function (when) {
        this.note.isCutOff = when === undefined;
        stop.call(this, when);
    };
}"""


def test_a_count_and_its_prompts_are_spoken_from_one_languages_clips_until_muted(visit, link):
    visitor, asked = visit(TABLET), []
    page = visitor.page
    page.add_init_script(LISTENER)
    page.on("request", lambda request: asked.append(request.url.rpartition("/speech/")))
    visitor.open(link, 4, position="B:2:0:2")
    page.wait_for_function("kit123Speech.en?.clips")

    def heard_at(target, last):
        page.evaluate("heard.length = 0")
        visitor.tap(target)
        page.wait_for_function("last => heard.at(-1)?.phrase === last", arg=last)
        return page.evaluate("heard")

    heard_at(Target("space", 3), "1")
    tick, number = heard_at(Target("space", 4), "2")
    assert tick["phrase"] == "square" and number["wait"] <= 0.025
    assert [each["phrase"] for each in heard_at(DONE, "take a card.")] == ["Red,", "take a card."]
    visitor.table.tap(PILE)
    key, values = visitor.table.prompt()
    assert [language for _, found, language in asked if found] == ["en"]
    expect(page.locator(".kit-note")).to_have_count(0)

    page.get_by_role("button", name="Mute").click()
    page.evaluate("heard.length = 0")
    visitor.press_at(*visitor.where(PILE))
    visitor.agree()
    assert page.evaluate("heard") == []
    page.get_by_role("button", name="Say it again").click()
    last = clips.phrases(say(key, **values))[-1]
    page.wait_for_function("last => heard.at(-1)?.phrase === last", arg=last)


def test_a_new_language_stops_the_old_and_is_spoken_once_its_clips_come(visit, link):
    visitor, held = visit(TABLET), []
    page = visitor.page
    page.add_init_script(LISTENER)
    page.route("**/speech/fr", lambda route: held.append(route))
    visitor.open(link, 4, position="B:2:0:")
    page.get_by_role("button", name="Say it again").click()
    page.wait_for_function("heard.at(-1)?.phrase === 'take a card.'")
    page.get_by_role("button", name="Grown-ups").click()
    with page.expect_request("**/speech/fr"):
        page.get_by_label("Language").select_option("fr")
    assert page.evaluate("heard.at(-1).isCutOff")
    page.wait_for_timeout(2000)  # a slow network
    held[0].continue_()
    page.wait_for_function("heard.at(-1).phrase === 'pioche une carte.'")


@pytest.mark.parametrize("has_voice", [True, False])
def test_a_clip_that_does_not_decode_gives_way_to_the_devices_voice_or_a_tone(
    visit, link, has_voice
):
    visitor = visit(TABLET)
    page = visitor.page
    page.add_init_script(STAND_IN)
    head, _, sound = clips.pack("en").partition(b"\n")
    page.route("**/speech/en", lambda route: route.fulfill(body=head + b"\n" + bytes(len(sound))))
    visitor.open(link, 4, position="B:2:0:1")
    page.wait_for_function("kit123Speech.en?.clips")
    give(page, *[LOCAL] * has_voice)
    visitor.tap(Target("space", 3))
    if has_voice:
        wait_to_hear(page, "1")
        visitor.tap(DONE)
        wait_to_hear(page, "Red, take a card.")
    else:
        page.wait_for_function("heard.tones.length === 1")
        expect(page.locator(".kit-note")).to_have_text(say("board.no_voice"))


@pytest.mark.parametrize("path", ["", "setup"])
def test_an_ipad_is_told_to_play_even_in_silent_mode(visit, link, path):
    page = visit(TABLET).page
    page.add_init_script("navigator.audioSession = { type: 'auto' }")
    page.goto(link.replace("/?", f"/{path}?"))
    page.get_by_role("button", name=say("setup.start") if path else "Say it again").tap()
    page.wait_for_function("navigator.audioSession.type === 'playback'")
