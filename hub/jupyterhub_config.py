"""JupyterHub for a school. It reads school.toml in the folder where it is started.

docs/serving.md says how to set it up.
"""

import sys
from pathlib import Path

from kit.launch.notebooks import welcome_name
from kit.launch.school import SchoolError, read_school
from kit.words import use_language
from kit.words.file_names import place

c = get_config()  # noqa: F821

NOTEBOOKS = "123-kit"
IDLE_SERVER_SECONDS = 3600

try:
    school = read_school(Path("school.toml"))
except SchoolError as error:
    sys.exit(str(error))

# Passwords must not cross the school's network in the clear, so only an HTTPS proxy on this
# machine can reach the hub.
c.JupyterHub.bind_url = f"http://127.0.0.1:{school.port}"
c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{school.port + 1}"
c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{school.port + 2}"

c.JupyterHub.authenticator_class = "pam"
c.Authenticator.allow_all = False
c.Authenticator.allowed_users = {*school.teachers, *school.pupils}
# Otherwise a name that is taken off the list could still sign in.
c.Authenticator.allow_existing_users = False

c.JupyterHub.spawner_class = "localprocess"
c.Spawner.cmd = [sys.executable, "-m", "jupyterhub.singleuser"]
# The first start after a boot, with a whole class signing in, is slower than the default allows.
c.Spawner.http_timeout = 120
# A tablet that comes back after its server has stopped would otherwise get a button to read.
c.JupyterHub.implicit_spawn_seconds = 0.1

EVERY_SERVER = [
    "--ServerApp.jpserver_extensions=kit.launch.hosted=True",
    # A pupil's server that could not be locked must not start.
    "--ServerApp.reraise_server_extension_failures=True",
    f"--ServerApp.shutdown_no_activity_timeout={IDLE_SERVER_SECONDS}",
]


def fit_server_to_account(spawner):
    if spawner.user.name in school.teachers:
        with use_language(school.language):
            spawner.default_url = f"/lab/tree/{NOTEBOOKS}/{place(welcome_name())}"
        own = [f"--KitPages.notebook_folder={NOTEBOOKS}"]
    else:
        spawner.default_url = "/play"
        spawner.disable_user_config = True
        own = ["--KitPages.play_only=True"]
    spawner.args = [*EVERY_SERVER, *own]


c.Spawner.pre_spawn_hook = fit_server_to_account
