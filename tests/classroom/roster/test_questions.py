"""What the reader asks where it cannot know, and what each answer does."""

import pytest

from kit.classroom.roster import RosterError, read_text
from kit.classroom.roster.class_list import ClassList
from kit.classroom.roster.pupil import Line

THREE = ["Ana Gil", "Ben Roy", "Cleo Li"]
PLAIN = "Ana Gil\nBen Roy\nCleo Li\n"


def answered(text, *answers):
    """Return a list that asks these questions, one at a time, and has had these answers."""
    found = read_text(text)
    for kind, subject, choice in answers:
        assert choice in found.questions[kind, subject].choices
        with pytest.raises(RosterError):
            list(found)
        found.answer({(kind, subject): choice})
    assert not found.questions
    return found


def names(text, *answers):
    return [pupil.name for pupil in answered(text, *answers)]


def classes(found):
    return [row.group for row in found.rows if not row.reason]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Sex,Age,Email\nAna Gil,F,5,a@x.org\nBen Roy,M,4,\nCleo Li,F,5,",
        "No,Name,Year,Teacher\n1,Ana Gil,R,Mrs Hall\n2,Ben Roy,R,Mrs Hall\n3,Cleo Li,R,Mrs Hall",
        "First,Middle name,Last,Date of birth\nAna,Jo,Gil,1/2/21\nBen,,Roy,3/4/21\nCleo,,Li,5/6/21",
        "Name,Class,Teacher\nAna Gil,Red,Mrs Hall\nBen Roy,Red,Mrs Hall\nCleo Li,Blue,Mr Fox",
        "Name,Parent name,Locker\nAna Gil,Eva Gil,14\nBen Roy,,27\nCleo Li,,31",
        "Name,Score\nAna Gil,7\nBen Roy,8\nCleo Li,9\nClass average,8",
        "Name,Class\nAna Gil,Red\nBen Roy,Red\nCleo Li,Red\nDev Rao,Waiting list",
        "Name,School name,Last seen\nAna Gil,Oak,1/9/26\nBen Roy,Oak,2/9/26\nCleo Li,Oak,3/9/26",
        "Ana Gil\n\nBen Roy\n\nCleo Li",
    ],
)
def test_an_ordinary_list_asks_nothing(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Gil, Ana\nRoy, Ben",
        "Gil, Ana\nBen Roy",
        '"Gil, Ana"\n"Roy, Ben"',
        "Name\nGil, Ana\nRoy, Ben",
        "Name,Class\nGil, Ana,K\nRoy, Ben,K",
        'Student, Room\n "Gil, Ana", 4\n "Roy, Ben", 4',
        "Alumno/a;Tutor\nGil, Ana;Paz, Eva\nRoy, Ben;Paz, Eva",
    ],
)
def test_a_surname_is_first_only_when_she_says_so(text):
    assert names(text, ("commas", "", "family_first")) == ["Ana Gil", "Ben Roy"]


@pytest.mark.parametrize("heading", ["", "Name\n"])
@pytest.mark.parametrize("second", ["Ben Roy", "Ben Roy, Glasses"])
def test_a_note_after_a_comma_is_not_a_first_name(heading, second):
    found = answered(f"{heading}Eva Gil, Nut allergy\n{second}", ("commas", "", "note"))
    assert [(each.name, each.given) for each in found] == [("Eva Gil", "Eva"), ("Ben Roy", "Ben")]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Ivy Moss{note}\nMary-Jane Cole"
            for note in (" (fits)", "[fits]", " (fits", " - fits", "\u2014has fits", ": fits")
        ),
        "Ivy Moss (nuts, fits, eggs)\nMary-Jane Cole",
        "First,Last\nIvy (fits),Moss\nMary-Jane,Cole",
        'First,Last\nIvy,"Moss, fits"\nMary-Jane,Cole',
        '"Name (Last, First)"\n"Moss, Ivy, fits"\n"Cole, Mary-Jane"',
    ],
)
def test_a_note_beside_a_name_is_neither_shown_nor_kept_without_her_say(text):
    found = read_text(text)
    assert "fits" not in str([found.questions, found.columns, [row.label for row in found.rows]])
    assert names(text, ("notes", "", "drop")) == ["Ivy Moss", "Mary-Jane Cole"]
    assert "fits" in names(text, ("notes", "", "keep"))[0]


def test_two_columns_of_children_need_not_be_as_long_as_each_other():
    text = "Boys,Girls\nAl,Bea\nCy,Di\nEd,Fay\n,Gia"
    assert names(text) == ["Al", "Bea", "Cy", "Di", "Ed", "Fay", "Gia"]


def test_names_on_one_line_are_asked_about_one_by_one():
    assert names("Ana, Ivy (nuts, eggs), Bo", ("notes", "", "drop")) == ["Ana", "Ivy", "Bo"]
    assert names("Ana Gil; Nut allergy; Ben Roy", ("line", "1.2", "skip")) == THREE[:2]


def test_a_letter_for_the_sex_after_every_name_is_a_note():
    found = answered("GIL Ana F\nROY Ben G\nLI Cleo F", ("notes", "", "drop"))
    assert [pupil.name for pupil in found] == ["Ana GIL", "Ben ROY", "Cleo LI"]


@pytest.mark.parametrize("leavers", [1, 5])
@pytest.mark.parametrize("heading", ["Leaving date", "Notes", "Uitgeschreven"])
def test_a_column_that_only_some_have_may_mark_leavers(heading, leavers):
    gone = [f"{letter}o Wu,{day} May" for day, letter in enumerate("BJLMR"[:leavers], 1)]
    text = "\n".join([f"Name,{heading}", *THREE, *gone])
    assert names(text, ("column", heading, "filled")) == THREE
    assert len(names(text, ("column", heading, "none"))) == 3 + leavers


def test_a_column_of_a_few_values_may_be_a_status_or_a_class():
    text = "Name,Left?\nAna Gil,No\nBen Roy,No\nDev Rao,Yes\nCleo Li,No"
    values = ("value", "Left?: No", "keep"), ("value", "Left?: Yes", "skip")
    assert names(text, ("column", "Left?", "status"), *values) == THREE
    assert classes(answered(text, ("column", "Left?", "group"))) == ["No", "No", "Yes", "No"]


@pytest.mark.parametrize("role", ["Head", "ATSEM", "On hold"])
def test_a_role_that_is_not_known_is_asked_about(role):
    text = f"Name,Role\nAna Gil,Pupil\nMo Hall,{role}"
    assert names(text, ("value", f"Role: {role}", "skip")) == ["Ana Gil"]
    assert names(text, ("value", f"Role: {role}", "keep")) == ["Ana Gil", "Mo Hall"]


def test_1a_is_not_2a():
    rows = "\nAna,1,A\nBen,2,A\nCleo,1,B\nDev,1,A"
    expected = ["1 A", "2 A", "1 B", "1 A"]
    assert classes(answered("Name,Grade,Class" + rows)) == expected
    both = ("column", "Std", "group"), ("column", "Div", "group")
    assert classes(answered("Name,Std,Div" + rows, *both)) == expected
    assert classes(answered("Name,Grupo\nAna,1\nBen,101")) == ["1", "101"]
    sheets = {f"Year {n}": [Line(1, ("Name", "Class")), Line(2, (THREE[n], "A"))] for n in (1, 2)}
    assert classes(ClassList(sheets)) == ["Year 1 A", "Year 2 A"]


@pytest.mark.parametrize(
    ("heading", "answers", "twins"),
    [
        ("Apellido2", [], ["Ana Gil Paz", "Ana Gil Roy"]),
        ("Ap. materno", [("column", "Ap. materno", "family")], ["Ana Gil Paz", "Ana Gil Roy"]),
        ("Nombre2", [("column", "Nombre2", "given")], ["Ana Paz Gil", "Ana Roy Gil"]),
    ],
)
def test_a_column_that_tells_namesakes_apart_is_not_passed_over(heading, answers, twins):
    assert names(f"Nombre;Apellido1;{heading}\nAna;Gil;Paz\nAna;Gil;Roy", *answers) == twins


@pytest.mark.parametrize(
    ("text", "line", "choice"),
    [
        (PLAIN + "Waiting list:\nDev Rao", "4", "skip_below"),
        (PLAIN + "Starting in May\nDev Rao", "4", "skip_below"),
        (PLAIN + "\nLate Starters\nDev Rao", "5", "skip_below"),
        (PLAIN + "Mrs Hall", "4", "skip"),
        ("Robins\n" + PLAIN, "1", "skip"),
        ("Name,Mark\nAna Gil,7\nBen Roy,8\nCleo Li,9\nMean,8", "5", "skip"),
        ("Last,First,Mark\nPoints,,10\nGil,Ana,7\nRoy,Ben,8\nLi,Cleo,9", "2", "skip"),
        ("ID,Name\n71,Ana Gil\n72,Ben Roy\n73,Cleo Li\nReserves,\n74,Dev Rao", "5", "skip_below"),
    ],
)
def test_a_line_unlike_the_rest_is_asked_about(text, line, choice):
    assert names(text, ("line", line, choice)) == THREE


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Class 1A\nAna Gil\nBen Roy\nClass 2A:\nCleo Li", "4"),
        ("Class 1A\nName,Age\nAna Gil,5\nBen Roy,5\nClass 2A\nName,Age\nCleo Li,5", "5"),
    ],
)
def test_a_label_may_begin_another_class(text, lines):
    found = answered(text, ("line", lines, "class"))
    assert classes(found) == ["Class 1A", "Class 1A", "Class 2A"]


def test_every_column_is_accounted_for():
    text = "ID,Name,Age,Town,Peg,Spare,Bus\n71,Ana,5,Ely,4,,\n72,Ben,5,Ely,9,,\n73,Cy,4,Ely,2,,B2"
    assert [(each.name, each.taken_for) for each in read_text(text).columns[0]] == [
        ("ID", "Pupil number"),
        ("Name", "Whole name"),
        ("Age", "Not used: a detail that is not needed"),
        ("Town", "Not used: the same for all"),
        ("Peg", "Not used: differs from child to child"),
        ("Spare", "Not used: empty"),
        ("Bus", "Not settled"),
    ]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Name,Class\nAna,Owls\nBen,owls.", "Owls"),
        ("Name,Class\nAna,Owls\nBen,Foxes", ""),
        ("Name,Class\nAna,Owls\nBen,", ""),
        ("Ana\nBen", ""),
    ],
)
def test_the_one_class_that_a_list_names(text, name):
    assert read_text(text).named_class() == name
