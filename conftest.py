import gc
import os
import sys

import pytest

# The tests start hundreds of Pythons, and some machines would have each compile the kit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(20_000)  # at the usual 700, collecting takes a twentieth of their time


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    """nbval's kernel for one of the kit's notebooks never sees the records of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        if item.path.is_relative_to(item.config.rootpath / "notebooks"):
            patch.setenv("KIT123_HOME", str(item.path.with_name("no such folder")))
        return (yield)
