"""A whole lesson: two classes, a rotation on three tablets, the live view, and a restart."""

from playwright.sync_api import expect

from kit.classroom.roster import Pupil
from kit.progress import slip_name
from kit.table.targets import AGAIN
from kit.words import say
from tests.browser import lesson
from tests.browser.harness import PHONE, TABLET
from tests.classroom_server import classroom
from tests.programs import wait_until

OWLS = ["Ana", "Ben", "Cai", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon"]
SAME_LUCK = "import random\nrandom.seed(1)"  # a lesson's games have no seed in their link
LIST = "\n".join(["Name,Class", *(f"{name} Surname,Owls" for name in OWLS), "Zoé Roy,Foxes"])


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tile(live, number):
    return live.locator("#tiles > li", has_text=say("serve.tablet", number=number))


def both_have_cars(table):
    return all(any(car.distance for car in table.state.cars(colour)) for colour in ("blue", "red"))


def test_a_lesson_from_the_list_to_the_next_morning(visit, audit, tmp_path):
    teacher = visit().page
    tablets = [visit(device, device_scale_factor=1) for device in (TABLET, TABLET, PHONE)]
    frames = []
    tablets[0].page.on(
        "websocket", lambda ws: ws.on("framereceived", lambda text: frames.append(text))
    )
    with classroom(tmp_path, first=SAME_LUCK) as server:
        teacher.goto(server.teacher.to("teacher"))
        file = {"name": "school.csv", "mimeType": "text/csv", "buffer": LIST.encode()}
        teacher.locator("input[accept*=csv]").set_input_files(file)
        expect(teacher.get_by_text("This list has 2 classes")).to_be_visible()
        button(teacher, "Add 11 children").click()
        expect(teacher.get_by_label("Class", exact=True).locator("option")).to_have_text(
            ["Foxes", "Owls"]
        )

        button(teacher, "Today").click()
        for count, name in enumerate(("Ida", "Jon"), 1):
            button(teacher.locator(".kit-away"), name).click()
            expect(teacher.get_by_text(f"{10 - count} here, {count} absent")).to_be_visible()
        for fold in teacher.locator("summary").all():
            fold.click()
        for name, game in (("Ben", "2"), ("Cai", "3"), ("Dee", "tic-tac-toe")):
            teacher.get_by_label(f"Game for {name}").select_option(game)
            expect(
                teacher.get_by_label(f"Game for {name}").locator("[selected]")
            ).to_have_attribute("value", game)
        button(teacher, "One game").click()
        assert audit(teacher, ".kit-teacher") == []
        button(teacher, "Start the lesson").click()
        live = teacher.frame_locator("iframe")

        pairs = ["Ana Eve", "Ben Fay", "Cai Gus"]
        for number, (tablet, pair) in enumerate(zip(tablets, pairs, strict=True), 1):
            tablet.page.goto(server.pupils.to())
            expect(tile(live, number).locator(".who")).to_have_text(f"Calling {pair}")
        bookmarks = [tablet.page.url for tablet in tablets]
        assert len({*bookmarks, server.pupils.to()}) == 4
        assert [lesson.answer_call(tablet).game_id for tablet in tablets] == [1, 2, 3]
        expect(live.locator("#next li")).to_have_text(["Dee Hal"])
        expect(tile(live, 1).get_by_role("timer")).to_contain_text("Playing for")

        lesson.count_one_too_many(tablets[2])
        expect(tile(live, 3)).to_contain_text(slip_name("too_many"))
        expect(live.locator("#tiles h2")).to_have_text(["Tablet 1", "Tablet 2", "Tablet 3"])
        lesson.count_one_too_many(tablets[2])
        expect(live.locator("#tiles h2")).to_have_text(["Tablet 3", "Tablet 1", "Tablet 2"])
        expect(tile(live, 3).locator(".alert")).to_contain_text(say("answer.3.too_many"))

        with teacher.expect_popup() as opening:
            button(live, "Open the whiteboard window").click()
        whiteboard = opening.value
        picture = "document.querySelector('canvas').toDataURL()"
        whiteboard.wait_for_function("document.querySelector('canvas')?.width > 300")
        blank = whiteboard.evaluate(picture)
        button(live, "Replay on whiteboard").click()
        whiteboard.wait_for_function(f"blank => {picture} !== blank", arg=blank)
        assert server.teacher.token not in whiteboard.url
        whiteboard.goto(whiteboard.url.replace("whiteboard", "live"))
        expect(whiteboard.locator("#tiles > li")).to_have_count(3)
        assert audit(whiteboard, "main") == []
        whiteboard.close()

        button(live, say("live.pause")).click()
        for tablet in tablets:
            expect(tablet.page.get_by_text("Eyes on me!")).to_be_visible()
        button(live, say("live.go_on")).click()
        expect(tablets[0].page.get_by_text("Eyes on me!")).to_have_count(0)

        lesson.play_until(tablets[0], lambda table: table.state.over)
        tablets[0].press_with_no_bounce(tablets[0].where(AGAIN))
        expect(tile(live, 1).locator(".who")).to_have_text("Calling Dee Hal")
        half_played = lesson.play_until(tablets[1], both_have_cars).state
        for page in (tablets[0].page, tablets[2].page):
            page.goto("about:blank")
    assert server.complaints == ""

    with classroom(tmp_path, port=server.teacher.port, first=SAME_LUCK) as server:
        button(teacher, "Live").click()
        expect(tile(live, 2).locator(".child .kit-named")).to_have_text(["Ben", "Fay"])
        assert lesson.saved_table(tablets[1]).state == half_played
        morning = visit(TABLET)  # with no cookie and no saved game, as from a home-screen icon
        morning.page.goto(bookmarks[0])
        expect(tile(live, 1).locator(".who")).to_have_text("Calling Dee Hal")
        assert lesson.answer_call(morning).game_id == "tic-tac-toe"

        live.get_by_text("Tablets", exact=True).click()
        teacher.once("dialog", lambda dialog: dialog.accept())
        button(live, "Drop").first.click()
        expect(morning.page.get_by_text(say("serve.wrong"))).to_be_visible()
        expect(live.locator("#tiles h2")).to_have_text(["Tablet 2"])
        tablets[1].page.goto("about:blank")
        for name in ("Class", "Ana Surname"):
            button(teacher, name).click()
        teacher.get_by_label("Your comment").fill("Counts with care")
        button(teacher, "Print").click()
        wait_until(lambda: list(server.records.notes("comment").values()) == ["Counts with care"])
        names = {each.id: each.name.split()[0] for each in server.records.children()}
        assert {names[seen.child] for seen in server.records.evidence()} >= {
            "Ana",
            "Eve",
            "Ben",
            "Fay",
        }
    assert server.complaints == ""
    sent = "".join(frames)
    assert [word in sent for word in ("Ana", "Surname", "Zoé", "Ida")] == [
        True,
        False,
        False,
        False,
    ]


def test_a_slow_double_click_is_one_press_and_the_laptops_own_board_calls_nobody(visit, tmp_path):
    teacher, tablet, spare = visit().page, visit(TABLET, device_scale_factor=1).page, visit().page
    with classroom(tmp_path) as server:
        server.records.add(Pupil(name, name) for name in OWLS[:6])
        teacher.goto(server.teacher.to("teacher"))
        for name in ("Today", "Start the lesson"):
            button(teacher, name).click()
        live = teacher.frame_locator("iframe")
        spare.goto(server.teacher.to())
        expect(live.locator(".who")).to_have_text(say("live.nobody"))
        tablet.goto(server.pupils.to())
        who = tile(live, 1).locator(".who")
        expect(who).to_have_text("Calling Ana Dee")
        button(live, "Next pair").dblclick(delay=200)
        button(live, say("live.pause")).click()
        expect(tablet.get_by_text("Eyes on me!")).to_be_visible()
        expect(who).to_have_text("Calling Ben Eve")

        button(teacher, "Today").click()
        button(teacher, "End the lesson").dblclick(delay=200)
        teacher.get_by_text(say("today.turn"), exact=True).click()
        button(teacher, "10 min").click()
        wait_until(lambda: server.records.today().minutes == 10)
        assert not server.records.today().has_lesson
        expect(tablet.get_by_text("Eyes on me!")).to_have_count(0)
