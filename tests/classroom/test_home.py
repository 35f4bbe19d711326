import subprocess
import sys


def test_finding_the_records_file_loads_neither_the_records_nor_the_roster():
    heavy = {"sqlite3", "kit.classroom.records", "kit.classroom.roster"}
    probe = f"import sys, kit.classroom.home; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
