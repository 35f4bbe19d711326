"""A lesson under `kit123 play --classroom`, with the tablets on loopback."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from kit.classroom.roster import Pupil
from kit.table.menu import WORKSHOP, Menu
from kit.table.picker import child
from kit.words import say, use_language
from tests.browser.harness import PHONE, TABLET, Visitor, find_chromium
from tests.classroom_server import SIZE, BoardClient, classroom
from tests.programs import wait_until
from tests.records import class_picker
from tests.sittings import STOPS

LAPTOPS_NAME = "laptop.test"
#: Deletes what Safari 16.4, Chrome 111 or Firefox 114 lacks, of what a script could come to use.
OLDEST_BROWSER = """
    const lacks = (owner, names) => names.split(" ").forEach((name) => delete owner[name]);
    lacks(AbortSignal, "any");
    lacks(Object, "groupBy");
    lacks(Map, "groupBy");
    lacks(Promise, "withResolvers try");
    lacks(URL, "canParse parse");
    lacks(RegExp, "escape");
    lacks(Array, "fromAsync");
    lacks(Array.prototype, "toSorted toReversed toSpliced with");
    lacks(Set.prototype, "union intersection difference isSubsetOf isSupersetOf isDisjointFrom");
    lacks(Iterator.prototype, "map filter take drop flatMap reduce toArray forEach some find");
    lacks(URLSearchParams.prototype, "size");
    lacks(Element.prototype, "checkVisibility");
    lacks(HTMLElement.prototype, "showPopover hidePopover togglePopover");
    lacks(CanvasRenderingContext2D.prototype, "filter reset");
    lacks(Document.prototype, "startViewTransition");
    lacks(Navigator.prototype, "userActivation");
    lacks(window, "Iterator requestIdleCallback cancelIdleCallback scheduler");
"""
VOICES = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "Online", lang: "en-US", localService: false, default: true },
        { name: "Local", lang: "en-GB", localService: true },
    ];
    speechSynthesis.speak = (speech) => spoken.push([speech.voice.name, speech.text]);
"""


@pytest.fixture(scope="module")
def school(browser, tmp_path_factory):
    with classroom(tmp_path_factory.mktemp("lesson"), "--boards", "4") as server:
        server.records.add([Pupil("Ana Ruiz", "Ana"), Pupil("Zoé Martin", "Zoé")])
        yield server
    assert server.complaints == ""


@pytest.fixture
def tablet(browser):
    """It reaches loopback by another name, and so trusts the page no more than a real one would."""
    flags = ["--disable-gpu", "--disable-background-networking", "--no-proxy-server"]
    flags.append(f"--host-resolver-rules=MAP {LAPTOPS_NAME} 127.0.0.1, MAP * ~NOTFOUND")
    with browser.browser_type.launch(executable_path=find_chromium(), args=flags) as own:
        visitor = Visitor(own.new_page(**TABLET), touch=True)
        yield visitor
    assert visitor.errors == []


def scanned(page):
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def button(page, key):
    return page.get_by_role("button", name=say(key), exact=True)


def test_a_tablet_joins_plays_into_the_records_and_leaves(visit, tablet, school, audit):
    projector = visit().page
    projector.goto(school.teacher.to("join"))
    assert school.teacher.token not in projector.url + projector.content()
    assert audit(projector, "main") == []
    projector.get_by_label(say("serve.join.game")).select_option(label=say("game.3.title"))
    received, refused = [], []
    tablet.page.on("response", lambda answer: answer.status < 400 or refused.append(answer.url))
    tablet.page.on("websocket", lambda ws: ws.on("framereceived", lambda d: received.append(d)))
    tablet.open(scanned(projector).replace("127.0.0.1", LAPTOPS_NAME))
    assert (tablet.page.evaluate("isSecureContext"), refused) == (False, [])
    expect(projector.get_by_role("status")).to_contain_text("1 / 4")

    picker = class_picker(2)
    for place, prompt in enumerate(("picker.1", "picker.2")):
        expect(tablet.caption).to_have_text(say(prompt))
        tablet.press_at(*tablet.where(child(place), picker))
    tablet.follow(3, seed=1, help="guided")  # as for any child who is new to it
    tablet.play_to_the_end()
    children = {each.id for each in school.records.children()}
    wait_until(lambda: {seen.child for seen in school.records.evidence()} == children)
    sent = "".join(received)
    assert [word in sent for word in ("Ana", "Ruiz", "Martin")] == [True, False, False]

    tablet.page.goto("about:blank")
    expect(projector.get_by_role("status")).to_contain_text("0 / 4")
    button(projector, "serve.setup").click()
    assert scanned(projector) == school.pupils.to("setup")


def test_the_projectors_game_is_in_the_code_and_the_link_and_outlasts_a_reload(visit, school):
    page, menu = visit().page, school.pupils.to()

    def shown():
        return {scanned(page), page.locator(".link:visible").inner_text()}

    page.goto(school.teacher.to("join") + "&game=99")
    assert shown() == {menu}
    page.get_by_role("combobox").select_option(label="Checkers")
    assert shown() == {f"{menu}&game=checkers"}
    page.reload()
    assert shown() == {f"{menu}&game=checkers"}
    expect(page.get_by_role("combobox")).to_have_value("checkers")
    page.get_by_role("combobox").select_option(label=say("serve.join.menu"))
    assert shown() == {menu}


def test_the_teachers_board_links_to_the_teachers_page_and_to_the_workshop(visit, school):
    page = visit().open(school.teacher.to()).page
    button(page, "button.grown_ups").click()
    for key, inside in (("link.teacher", "Zoé Martin"), ("link.workshop", "Traffic jam")):
        with page.expect_popup() as opening:
            page.get_by_role("link", name=say(key)).click()
        expect(opening.value.get_by_text(inside).first).to_be_visible()


def test_a_tablet_goes_from_the_map_to_the_workshop_and_back_in_an_old_browser(visit, school):
    visitor = visit(TABLET)
    page = visitor.page
    page.add_init_script(OLDEST_BROWSER)
    visitor.open(school.pupils.to())
    visitor.press_at(*visitor.where(WORKSHOP, Menu(STOPS)))
    page.get_by_role("button", name=say("workshop.step.play")).tap()
    visitor.wait_for_paint()
    page.get_by_role("link", name=say("workshop.back")).tap()
    expect(visitor.caption).to_have_text(say("menu.prompt"))


def test_a_game_is_won_in_the_oldest_browser(visit, link):
    visitor = visit(TABLET)
    visitor.page.add_init_script(OLDEST_BROWSER)
    visitor.open(link, "tic-tac-toe").play_to_the_end()
    assert (
        visitor.page.evaluate("[typeof AbortSignal.any, typeof Object.groupBy]")
        == ["undefined"] * 2
    )


def test_a_browser_that_is_too_old_is_told_so_by_the_board_and_by_the_set_up(visit, school):
    visitor = visit(PHONE)
    page = visitor.page
    page.add_init_script("delete window.ResizeObserver")
    for path in ("", "setup"):
        page.goto(school.pupils.to(path))
        expect(page.get_by_text(say("setup.browser.old"))).to_be_visible()
    visitor.errors.clear()


def test_past_the_limit_a_visitor_is_told_and_then_let_in(visit, audit, tmp_path):
    briefly = "from kit.launch.server.boards import limit\nlimit.HELD_SECONDS = 1"
    with classroom(tmp_path, "--boards", "1", first=briefly) as server:
        late = visit(PHONE, locale="es-MX")
        with BoardClient(server.pupils) as first, use_language("es"):
            first.tell(SIZE)
            late.page.goto(server.pupils.to())
            expect(late.page.get_by_role("alert")).to_have_text(say("serve.full"))
            expect(late.page.get_by_text(say("serve.full.adult", n=1))).to_be_visible()
            assert audit(late.page, "main") == []
        late.wait_for_paint()
        late.page.reload()  # a full room has not lost it its own place
        late.wait_for_paint()
        assert late.page.locator("html").get_attribute("lang") == "es"


def test_the_projector_takes_its_code_down_while_the_kit_is_stopped(visit, tmp_path):
    page = visit().page
    with classroom(tmp_path) as server:
        page.goto(server.teacher.to("join"))
        code = scanned(page)
    expect(page.get_by_role("alert")).to_have_text(say("serve.stopped"))
    expect(page.locator(".code:visible")).to_have_count(0)
    with classroom(tmp_path, port=server.teacher.port):
        expect(page.get_by_role("status")).to_contain_text("0 / 40")
        assert scanned(page) == code


def test_a_board_names_a_filter_that_stops_websockets(visit, school):
    page = visit(PHONE).page
    page.route_web_socket("**/board?*", lambda socket: socket.close())
    page.goto(school.pupils.to())
    expect(page.get_by_text(say("setup.connection.blocked"))).to_be_visible()


def test_a_good_tablet_passes_the_set_up_with_a_voice_of_its_own(visit, school, audit):
    page = visit(TABLET).page
    page.add_init_script(VOICES)
    page.goto(school.pupils.to("setup"))
    button(page, "setup.start").tap()
    for check in ("#sound", "#voice"):
        button(page.locator(check), "setup.yes").tap()
    expect(page.get_by_role("status")).to_have_text(say("setup.verdict.good"))
    assert page.evaluate("spoken") == [["Local", say("setup.voice.sample")]]
    assert audit(page, "main") == []
    link = page.get_by_role("link", name=say("setup.play"))
    assert school.pupils.root + link.get_attribute("href") == school.pupils.to()


def test_the_set_up_names_a_mouse_silence_and_the_lack_of_a_voice(visit, school):
    page = visit().page
    page.add_init_script("speechSynthesis.getVoices = () => []")
    page.goto(school.pupils.to("setup"))
    button(page, "setup.start").click()
    button(page.locator("#sound"), "setup.no").click()
    expect(page.get_by_role("status")).to_have_text(say("setup.verdict.fair"))
    findings = [say(f"setup.{key}") for key in ("touch.none", "sound.unheard", "voice.none")]
    expect(page.locator("li[data-state=fair]:not(#connection) p")).to_have_text(findings)


def test_the_set_up_names_storage_that_is_turned_off(visit, school):
    page = visit(PHONE).page
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto(school.pupils.to("setup"))
    expect(page.locator("#browser p")).to_have_text(say("setup.browser.no_storage"))


def test_the_set_up_names_a_filter_that_stops_websockets(visit, school):
    page = visit(PHONE).page
    page.route_web_socket("**/setup/echo", lambda socket: socket.close())
    page.goto(school.pupils.to("setup"))
    expect(page.locator("#connection p")).to_have_text(say("setup.connection.blocked"))
    expect(page.get_by_role("status")).to_have_text(say("setup.verdict.bad"))


@pytest.mark.parametrize("path", ["whiteboard", "live", "join", ""])
def test_a_screen_that_the_class_watches_stays_on(visit, school, path):
    page = visit().page
    page.add_init_script("""window.locks = 0;
        const request = async () => (locks++, { release: () => locks-- });
        Object.defineProperty(navigator, "wakeLock", { value: { request } });""")
    page.goto(school.teacher.to(path) + "&game=3&whiteboard=true" * (not path))
    page.wait_for_function("locks === 1")
    page.goto(school.teacher.to())
    page.locator(".kit-caption:not(:empty)").wait_for()
    assert page.evaluate("locks") == 0


def test_once_its_time_is_up_the_code_admits_tablets_only_while_it_is_shown(visit, tmp_path):
    late = "from kit.launch.server.laptop import tablets as t\nt.START_MINUTES = 0"
    projector, first, second = (visit().page for _ in range(3))
    with classroom(tmp_path, first=f"{late}\nt.SHOWN_MINUTES = 0.07") as server:
        assert first.goto(server.pupils.to()).status == 403
        expect(first.get_by_text(say("serve.wrong.closed"))).to_be_visible()
        projector.goto(server.teacher.to("join"))
        projector.wait_for_timeout(5000)  # longer than one sight of the code lasts
        first.goto(server.pupils.to())
        expect(first.locator(".kit-tablet")).to_have_attribute("title", "Tablet 1")
        bookmark = first.url
        projector.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
        wait_until(lambda: second.request.get(server.pupils.to("setup")).status == 403)
        for link in (bookmark, server.pupils.to()):
            first.goto(link)
            expect(first.locator(".kit-tablet")).to_have_attribute("title", "Tablet 1")
