import pytest

from kit.course.documents import plan
from kit.course.group_work import work_for
from kit.course.lessons import LESSONS
from kit.progress.skills import SLIPS
from kit.words import LANGUAGES, say, use_language


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_each_slip_has_its_lessons_warm_up_and_its_own_words(language):
    with use_language(language):
        for lesson in (lesson for lesson in LESSONS if lesson.id in SLIPS):
            timed = next(line for line in plan(lesson).markdown().splitlines() if "min)" in line)
            for slip in SLIPS[lesson.id]:
                warm_up, minutes, answer = work_for(lesson.id, slip)
                assert f"({minutes}" in timed and minutes < 5
                assert timed.endswith(warm_up[-40:]) and "**" not in warm_up
                assert answer != say("advice.answer")
