"""hub/jupyterhub_config.py, in a real JupyterHub on loopback."""

import secrets
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from traitlets.config import PyFileConfigLoader

from kit.launch.notebooks import welcome_name
from kit.launch.school import SchoolError, read_school
from kit.words import say, use_language
from tests.browser.harness import PATIENCE_MS, TABLET
from tests.browser.watching import hosts_of_page
from tests.programs import at_home, free_port, needed, running

HUB = Path(__file__).parents[2] / "hub"
PASSWORD = secrets.token_hex(16)
#: The real authenticator and spawner need root, and an account on the machine for each name.
WITHOUT_ACCOUNTS = """
from jupyterhub.spawner import SimpleLocalProcessSpawner

class OneAccount(SimpleLocalProcessSpawner):
    def get_args(self):
        return [*super().get_args(), "--allow-root"]

load_subconfig({config!r})
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {password!r}
c.JupyterHub.spawner_class = OneAccount
c.OneAccount.home_dir_template = {homes!r}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("hub")


@pytest.fixture(scope="module")
def hub(browser, folder):
    needed("configurable-http-proxy")
    port = free_port(in_a_row=3)
    school = (HUB / "school.toml").read_text().replace("8000", str(port))
    school = school.replace("teachers = []", 'teachers = ["Teacher"]')
    school = school.replace("pupils = []", 'pupils = ["room1", "room2", "room3"]')
    (folder / "school.toml").write_text(school.replace('language = "en"', 'language = "fr"'))
    config = WITHOUT_ACCOUNTS.format(
        config=str(HUB / "jupyterhub_config.py"),
        password=PASSWORD,
        homes=str(folder / "{username}"),
    )
    (folder / "jupyterhub_config.py").write_text(config)
    command = [sys.executable, "-m", "jupyterhub"]
    with running(command, folder / "hub.log", "is now running", cwd=folder, env=at_home(folder)):
        yield f"http://127.0.0.1:{port}"


def sign_in(page, link, name):
    page.goto(link)
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.locator("#login_submit").click()


def test_two_users_play_at_once_and_their_games_stay_apart(visit, hub):
    first, second = visit(TABLET), visit()
    hosts = hosts_of_page(first.page)
    game = "play?game=tic-tac-toe&seed=1"
    sign_in(first.page, f"{hub}/hub/user-redirect/{game}", "room1")
    sign_in(second.page, f"{hub}/user/room2/{game}", "room2")  # as a bookmark has it
    for visitor in (first, second):
        visitor.wait_for_paint()
        visitor.follow("tic-tac-toe", seed=1)
    while not first.table.state.over:
        first.tap(first.table.activity.right_tap())
        second.agree()
        if second.table.sitting.moves < 2:
            second.tap(second.table.activity.right_tap())
            first.agree()
    assert str(first.table.state) != str(second.table.state)
    second.play_to_the_end()
    assert hosts == {"127.0.0.1"}

    second.page.goto(f"{hub}/user/room1/play")
    expect(second.page.get_by_text("403").or_(second.page.get_by_text("404"))).to_be_visible()


def test_a_pupil_lands_on_the_menu_and_can_do_nothing_but_play(visit, hub):
    visitor = visit()
    page = visitor.page
    sign_in(page, hub, "room1")
    expect(visitor.caption).to_have_text(say("menu.prompt"), timeout=PATIENCE_MS)
    page.wait_for_function("kit123Speech.en && !kit123Speech.en.loading")
    assert page.evaluate("kit123Speech.en.clips.clips.has('3')")
    pages = [
        "lab",
        "teacher",
        "api/contents",
        "api/terminals",
        "teacher/socket",
        "files/a",
        "plays",
    ]
    pages += ["live", "live/socket", "whiteboard"]
    asked = [("GET", path) for path in pages] + [("POST", "api/kernels"), ("POST", "api/shutdown")]
    for method, path in asked:
        answer = page.request.fetch(f"{hub}/user/room1/{path}", method=method)
        assert (answer.status, answer.text()) == (403, say("hub.play_only")), path


def test_a_class_list_reaches_its_own_accounts_boards_and_no_others(visit, hub, folder):
    home = folder / "room3"
    home.mkdir()
    (home / "class.txt").write_text("Ana\nBen\n")
    command = [sys.executable, "-m", "kit", "class", "import", home / "class.txt"]
    subprocess.run(command, env=at_home(home), check=True)
    listed, other = visit(), visit()
    for visitor, name in ((listed, "room3"), (other, "room1")):
        sign_in(visitor.page, f"{hub}/hub/user-redirect/play?game=tic-tac-toe&seed=1", name)
    expect(listed.caption).to_have_text(say("picker.1"), timeout=PATIENCE_MS)
    other.follow("tic-tac-toe", seed=1)


def test_a_teacher_gets_the_notebooks_and_keeps_their_edits_and_pictures(visit, hub, folder):
    own = folder / "teacher/123-kit"
    own.mkdir(parents=True)
    (own / "teacher.ipynb").write_text("edited")
    (own / "class.png").write_text("a photograph")
    visitor = visit()
    page = visitor.page
    sign_in(page, hub, "TEACHER")
    with use_language("fr"):
        page.get_by_role("heading", name=say("welcome.title")).wait_for()
    page.locator(".jp-RenderedSVG img").wait_for()
    assert (own / welcome_name()).exists()
    assert (own / "teacher.ipynb").read_text() == "edited"
    stranger = visit().page.request
    assert stranger.get(f"{hub}/user/teacher/files/123-kit/class.png").url.count("hub/login")

    # What a pupil is refused does work here, so that refusal is not the test's own mistake.
    page.goto(f"{hub}/user/teacher/teacher")
    page.locator(".kit-teacher").wait_for()
    watcher = page.context.new_page()
    watcher.goto(f"{hub}/user/teacher/live")
    page.goto(f"{hub}/user/teacher/play")
    visitor.wait_for_paint()
    expect(watcher.locator("#tiles > li")).to_have_count(1)
    assert "hub/login" in stranger.get(f"{hub}/user/teacher/live").url


def test_a_name_that_is_not_listed_cannot_sign_in(visit, hub):
    page = visit().page
    sign_in(page, hub, "stranger")
    page.get_by_text("Invalid username or password").wait_for()


def test_as_shipped_it_uses_the_machines_accounts_and_only_loopback(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "school.toml").write_bytes(b'\xef\xbb\xbfpupils = [" Room1"]\r\n')
    config = PyFileConfigLoader(str(HUB / "jupyterhub_config.py")).load_config()
    hub = config.JupyterHub
    assert (hub.authenticator_class, hub.spawner_class) == ("pam", "localprocess")
    assert config.Authenticator.allowed_users == {"room1"}
    addresses = hub.bind_url, hub.hub_bind_url, config.ConfigurableHTTPProxy.api_url
    assert addresses == tuple(f"http://127.0.0.1:{port}" for port in (8000, 8001, 8002))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (None, "Cannot read"),
        ((HUB / "school.toml").read_text(), "nobody could sign in"),
        ("pupils = [room1]", "line 1"),
        ('pupils = "room1"', "must be a list"),
        ('pupil = ["room1"]', "no setting 'pupil'"),
        ('pupils = ["a"]\nteachers = ["A"]', "'a' is among both"),
        ('pupils = ["a"]\nport = 65535', "port must be"),
        ('pupils = ["a"]\nlanguage = "de"', "language must be"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_in_the_schools_settings_is_named(tmp_path, text, complaint):
    if text:
        (tmp_path / "school.toml").write_text(text)
    with pytest.raises(SchoolError, match=complaint):
        read_school(tmp_path / "school.toml")
