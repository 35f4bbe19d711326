import pytest

from kit.classroom.recent_tries import KEPT_SECONDS, RecentTries, RecentTry


def after(tries):
    """A letter is a slip, a dot is a right try, and a bar is the teacher's visit."""
    recent = RecentTries()
    for letter in tries:
        if letter == "|":
            recent.mark_seen("ana")
        else:
            recent.add("ana", RecentTry(3, None if letter == "." else letter, 0))
    return recent


@pytest.mark.parametrize(
    ("tries", "slip"),
    [
        *(("a", None), ("ab", None), ("aa", "a"), ("a..a", "a"), ("aab", "a"), ("aa..", "a")),
        *(("aa...", None), ("a.....a", None), ("aa|", None), ("aa|.", None), ("aa|a", "a")),
    ],
)
def test_which_slip_is_being_repeated(tries, slip):
    made = after(tries).repeated("ana", 0)
    assert (made and made.slip) == slip


def test_tries_are_forgotten_with_time_and_with_the_child():
    recent = after("aa")
    assert recent.of("ana", KEPT_SECONDS) == []
    recent.keep_only({"ben"})
    assert recent.of("ana", 0) == []
