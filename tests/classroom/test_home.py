import subprocess
import sys

from kit.classroom.home import default_home


def test_finding_the_records_file_loads_neither_the_records_nor_the_roster():
    heavy = {"sqlite3", "kit.classroom.records", "kit.classroom.roster"}
    probe = f"import sys, kit.classroom.home; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_a_home_that_names_no_user_is_an_ordinary_folder(monkeypatch):
    monkeypatch.setenv("KIT123_HOME", "~NoSuchUser/records")
    assert default_home().parts[-2:] == ("~NoSuchUser", "records")
