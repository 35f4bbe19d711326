"""The scene of a race game's quiz. The progress row takes the absent opponent's corner."""

from kit.rules.race.position import BLUE, RED
from kit.scene import guides
from kit.scene.drivers import driven_car, task_table
from kit.scene.quiz import marks
from kit.scene.race.compose import race_scene
from kit.scene.race.layout import layout_for
from kit.scene.scene import Scene, Size
from kit.table.quiz.table import Marked
from kit.table.race.driving import Driving
from kit.table.race.landing import Landing
from kit.table.race.quiz import RaceQuiz
from kit.table.targets import NEXT

#: The opponent's corner; the prizes, which no task is played for; and the arrow in front of the
#: car, which would urge the child on where the right answer is to stay.
_LEFT_OUT = ("corner red", "name red", "stars red", "flag red", "trophy", "pretzel", "direction")
_TRAY = ("tray", "pile", "card", "cup", "die")


def quiz_scene(quiz: RaceQuiz, size: Size) -> Scene:
    """Return the scene of the present task, or of the quiz's end."""
    table = task_table(quiz)
    scene, layout = race_scene(table, size), layout_for(table.rules, size)
    left_out = _LEFT_OUT + (_TRAY if quiz.is_over else ())
    scene.stamps = [stamp for stamp in scene.stamps if not stamp.key.startswith(left_out)]
    scene.stamps = [
        stamp
        for stamp in scene.stamps
        if not (stamp.key.startswith("flag") and not layout.corners[BLUE].overlaps(stamp.bounds))
    ]
    marks.add_progress(scene, layout.corners[RED], quiz)
    if isinstance(quiz.activity, Marked):
        marks.add_latest_mark(scene, layout.note, quiz)
        guides.buttons(
            scene, {NEXT: layout.buttons[marks.button_under_next(quiz)]}, (NEXT,), pale=()
        )
    elif quiz.is_over:
        marks.add_ending(scene, layout.panel, quiz, driven_car(table, BLUE, pleased=True))
    elif isinstance(table.activity, Driving | Landing) and all(
        s.key != "note" for s in scene.stamps
    ):
        marks.add_goal(scene, layout.note, marks.where_to(driven_car(table, BLUE)))
    # A row of placed cars stays, and only changes its length.
    marks.renew_keys(scene, quiz, ("card", "die") if table.rules.fill else ("car ", "card", "die"))
    return scene
