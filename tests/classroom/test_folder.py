from kit.classroom.folder import default_home


def test_a_home_that_names_no_user_is_an_ordinary_folder(monkeypatch):
    monkeypatch.setenv("KIT123_HOME", "~NoSuchUser/records")
    assert default_home().parts[-2:] == ("~NoSuchUser", "records")
