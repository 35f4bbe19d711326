"""The device's voice, with no recorded speech. Headless Chromium has none, so gets a stand-in."""

from playwright.sync_api import expect

from kit.table.targets import DONE, NOTHING, Target
from kit.words import say
from tests.browser.harness import PATIENCE_MS, TABLET

#: An utterance never ends by itself, so anything that is not cancelled stays in `queue`.
STAND_IN = """
window.heard = { voices: [], spoken: [], queue: [], tones: [], tries: 0, firstInTap: null };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => heard.voices,
    cancel: () => { heard.queue = []; },
    speak: (utterance) => {
        heard.firstInTap ??= ["pointerup", "touchend"].includes(window.event?.type);
        if (!utterance.text) return heard.tries++;
        heard.last = utterance;
        heard.spoken.push([utterance.text, utterance.voice.name]);
        heard.queue.push(utterance.text);
    },
}});
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) {
    if (this.type === "triangle") heard.tones.push(this.frequency.value);
    start.call(this, when);
};
"""
REMOTE = {"name": "cloud", "lang": "en-US", "localService": False, "default": True}
LOCAL = {"name": "device", "lang": "en_GB", "localService": True}
FRENCH = {"name": "appareil", "lang": "fr-CA", "localService": True}


def spaces(*numbers):
    return [Target("space", number) for number in numbers]


def listening(visit, link):
    visitor = visit(TABLET)
    visitor.page.add_init_script(STAND_IN)
    visitor.page.route("**/speech/*", lambda route: route.abort())
    return visitor.open(link, 4, position="B:2:0:3")


def give(page, *voices):
    page.evaluate("voices => { heard.voices = voices; }", voices)


def wait_to_hear(page, text):
    page.wait_for_function("text => heard.spoken.at(-1)?.[0] === text", arg=text)


def test_a_local_voice_that_arrives_late_keeps_up_with_fast_taps(visit, link):
    visitor = listening(visit, link)
    page = visitor.page
    give(page, REMOTE, FRENCH, LOCAL)
    assert page.evaluate("heard.spoken") == []
    visitor.tap(*spaces(3, 4, 5))
    wait_to_hear(page, "3")
    heard = page.evaluate("heard")
    assert heard["spoken"] == [["1", "device"], ["2", "device"], ["3", "device"]]
    assert (heard["queue"], heard["tones"], heard["firstInTap"]) == (["3"], [], True)

    page.get_by_role("button", name="Mute").click()
    visitor.tap(DONE)
    assert page.evaluate("[heard.queue, heard.spoken.length]") == [[], 3]
    assert page.evaluate("JSON.parse(localStorage.kit123).muted")
    page.get_by_role("button", name="Say it again").click()
    wait_to_hear(page, "Red, take a card.")

    page.get_by_role("button", name="Grown-ups").click()
    page.get_by_label("Language").select_option(label="Français")
    page.wait_for_function("heard.spoken.at(-1)[1] === 'appareil'")
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_with_no_local_voice_steps_sound_a_rising_tone_and_the_adult_is_told_once(visit, link):
    visitor = listening(visit, link)
    page, note = visitor.page, visitor.page.locator(".kit-note")
    give(page, REMOTE, FRENCH)
    visitor.tap(*spaces(3, 4, 5))
    expect(note).to_contain_text("has none for this language", timeout=PATIENCE_MS)
    page.wait_for_function("heard.tones.length === 3")
    first, second, third = page.evaluate("heard.tones")
    assert first < second < third
    assert page.evaluate("heard.spoken") == []
    page.reload()
    visitor.wait_for_paint()
    page.clock.install()

    def notes_after_a_tap():
        visitor.press_at(*visitor.where(NOTHING))
        page.clock.run_for(3000)  # longer than the board waits for a late voice
        return note.count()

    assert notes_after_a_tap() == 0
    page.evaluate("localStorage.clear()")  # the same tap on a device that was never told
    assert notes_after_a_tap() == 1


def test_the_board_follows_the_browsers_language(visit, link):
    visitor = visit(locale="es-MX").open(link)
    expect(visitor.caption).to_contain_text("juego", timeout=PATIENCE_MS)


def test_a_novelty_voice_comes_last_and_one_that_fails_gives_way(visit, link):
    visitor = listening(visit, link)
    page = visitor.page
    give(page, LOCAL | {"name": "Bad News", "default": True}, LOCAL)
    visitor.tap(*spaces(3))
    wait_to_hear(page, "1")
    page.evaluate("heard.last.onerror({ error: 'synthesis-failed' })")
    visitor.tap(*spaces(4))
    wait_to_hear(page, "2")
    assert page.evaluate("heard.spoken") == [["1", "device"], ["2", "Bad News"]]


def test_speech_that_always_fails_gives_way_to_tones_and_tells_the_adult(visit, link):
    visitor = listening(visit, link)
    page = visitor.page
    give(page, LOCAL)
    for number, target in enumerate(spaces(3, 4, 5), 1):
        visitor.tap(target)
        wait_to_hear(page, str(number))
        page.evaluate("heard.last.onerror({ error: 'synthesis-failed' })")
    visitor.tap(*spaces(6))
    expect(page.locator(".kit-note")).to_have_text(say("board.voice_fails"))
    assert page.evaluate("[heard.spoken.length, heard.tones.length]") == [3, 4]


def test_every_touch_tries_to_start_the_sound_until_words_have_begun(visit, link):
    visitor = listening(visit, link)
    page = visitor.page
    give(page, LOCAL)

    def tries_at_a_tap(number):
        before = page.evaluate("heard.tries")
        visitor.tap(*spaces(number + 2))
        wait_to_hear(page, str(number))
        return page.evaluate("heard.tries") - before

    assert tries_at_a_tap(1) > 0
    page.evaluate("heard.last.onerror({ error: 'not-allowed' })")  # iOS, after a touch that slid
    assert tries_at_a_tap(2) > 0
    page.evaluate("heard.last.onstart()")
    assert tries_at_a_tap(3) == 0
