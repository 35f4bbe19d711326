"""The recorded speech and the table's sounds, on a device with no voice of its own."""

from playwright.sync_api import expect

from kit.table.targets import DONE, PILE, Target
from kit.web import clips
from kit.words import say
from tests.browser.harness import TABLET

#: Notes each sound as it is scheduled: a clip by its phrase, and an effect as "noise" or its wave.
LISTENER = """
window.heard = [];
for (const kind of [AudioBufferSourceNode, OscillatorNode]) {
    const { start } = kind.prototype;
    kind.prototype.start = function (when, ...rest) {
        const note = { wait: when - this.context.currentTime, phrase: this.type ?? "noise" };
        heard.push(note);
        for (const [text, clip] of kit123Speech.en.clips.clips) {
            clip.sound?.then(({ buffer }) => buffer === this.buffer && (note.phrase = text));
        }
        start.call(this, when, ...rest);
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
