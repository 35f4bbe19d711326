"""Pasted names and CSV files."""

import random
import unicodedata

import pytest

from kit.classroom.roster import MAX_BYTES, MAX_CHILDREN, Pupil, RosterError, read, read_text

SURNAME_FIRST = {("commas", ""): "family_first"}


def pupils(text, answers=()):
    found = read_text(text)
    found.answer(dict(answers))
    return list(found)


def names(text, answers=()):
    return [pupil.name for pupil in pupils(text, answers)]


@pytest.mark.parametrize(
    "text",
    [
        "Zoé Martin\nJosé Muñoz",
        "\ufeff  Zoé \xa0Martin\u200b \r\n\r\n\tJosé Muñoz\r",
        unicodedata.normalize("NFD", "Prénom;Nom\nZoé;Martin\nJosé;Muñoz"),
        "1. Zoé Martin\n2) José Muñoz",
        "• Zoé Martin\n- José Muñoz",
        "Zoé Martin; José Muñoz",
        "Zoé Martin,\nJosé Muñoz,",
        "1\tZoé Martin\tF\t2021-03-04\n2\tJosé Muñoz\tM\t2021-05-06",
        "Zoé Martin,pupil\nJosé Muñoz,pupil\nAl Lee,left",
        'Pupil (surname, forename)\n"Martin, Zoé"\n"Muñoz, José"',
        "Child's name (please print),Age\nZoé Martin,5\nJosé Muñoz,4",
        "Girls;Boys\nZoé Martin;José Muñoz",
        "Niñas;Niños\nZoé Martin;\n;José Muñoz",
        "Sunflowers\nName\nZoé Martin\nJosé Muñoz",
        "Zoé Martin,Mrs Hall\nJosé Muñoz,Mrs Hall",
        "Zoé Martin,Sunflowers\nJosé Muñoz,Sunflowers",
        "Class 1B\nZoé Martin\nJosé Muñoz\n2 pupils",
        "Girls\nZoé Martin\nBoys\nJosé Muñoz\nChildren,2",
        "```csv\nName,Age\nZoé Martin,5\nJosé Muñoz,4\n```",
        "| Name | Age |\n|---|---|\n| Zoé Martin | 5 |\n| José Muñoz | 4 |",
        "Last, First\nMartin, Zoé\nMuñoz, José",
        "sep=^\nName^Age\nZoé Martin^5\nJosé Muñoz^4",
        "first_name|last_name\nZoé|Martin\nJosé|Muñoz",
        "StudentLastName,StudentFirstName\nMartin,Zoé\nMuñoz,José",
        "Name,Surname\nZoé,Martin\nJosé,Muñoz",
        "Name,First name\nZoé Martin,Zoé\nJosé Muñoz,José",
        "Nom de l'élève;Prénom de l'élève;Nom du père\nMartin;Zoé;Roy\nMuñoz;José;Gil",
        "Nom élève;Nom d'usage élève;Prénom élève\nMartin;;Zoé\nMuñoz;;José",
        "Nom Prénom\nMartin Zoé\nMuñoz José",
        "Nº;Apellidos;Nombre\n1;Martin;Zoé\n2;Muñoz;José",
        "Teacher Name,Parent First Name,Child's name\nA Hall,Al,Zoé Martin\nA Hall,Bo,José Muñoz",
        "Parent,,Child,\nFirst,Last,First,Last\nAl,Roy,Zoé,Martin\nBo,Gil,José,Muñoz",
        "Student,Name\n5501,Zoé Martin\n5502,José Muñoz",
        "Pupils\nOak School, 2026\nTeacher:;A Hall\n\nName;Age\nZoé Martin;5\n;\nJosé Muñoz;4",
        "Name,Age\nZoé Martin,5\nJosé Muñoz,4\n\nTotal,2\nPrinted on 1/9/2026\nPage 1 of 1",
        "Nom;Prénom\nMartin;Zoé\nMuñoz;José\nEffectif : 2;\n2 élèves;",
        'Name,Address\nZoé Martin,"1 Oak Road\nLeeds"\nJosé Muñoz,',
    ],
)
def test_one_class_written_in_many_ways(text):
    assert [(pupil.name, pupil.given) for pupil in read_text(text)] == [
        ("Zoé Martin", "Zoé"),
        ("José Muñoz", "José"),
    ]


@pytest.mark.parametrize(
    ("text", "name", "given"),
    [
        ("DE LA TOUR Anne Sophie", "Anne Sophie DE LA TOUR", "Anne Sophie"),
        ("JJ Smith", "JJ Smith", "JJ"),
        ("Smith, John, Jr.", "John Smith Jr.", "John"),
        ("John Smith, Jr.", "John Smith Jr.", "John"),
        ("Smith, Mary Ann K.", "Mary Ann K. Smith", "Mary Ann"),
        ("Apellidos y nombre\nde la Cruz Gil Ana María", "Ana María de la Cruz Gil", "Ana María"),
        ("Primer apellido;Segundo apellido;Nombre\nGil;Paz;Ana", "Ana Gil Paz", "Ana"),
        ("First name,Last name\nSukarno,", "Sukarno", "Sukarno"),
    ],
)
def test_the_parts_of_a_name(text, name, given):
    assert pupils(text, SURNAME_FIRST) == [Pupil(name, given)]


def test_odd_names_are_children_and_not_headings_or_totals():
    odd = ["Nina", "Page", "Anna List", "Child A", "Child 2", "=1+1", "<b>Bo</b>", "李", "Nan"]
    children = {("line", "others"): "child"}
    assert names("\n".join(odd), children) == odd
    assert names("Name,Age\n" + "\n".join(f"{name},5" for name in odd), children) == odd
    assert names("Child, Tom\nLast, Eva", SURNAME_FIRST) == ["Tom Child", "Eva Last"]


def test_a_stray_control_character_is_dropped():
    assert list(read(b"Name,Age\nAna\0 Gil,5\n\x1a", "a.csv")) == [Pupil("Ana Gil", "Ana")]


def test_names_on_one_line():
    for text in ("Ana, Nom, Cleo", "Ana, Nom and Cleo", "Ana, Nom, and Cleo.", "Ana, Nom y Cleo"):
        assert names(text) == ["Ana", "Nom", "Cleo"]


LIKE_HEADINGS = ["Niño", "Nom", "Student", "LEARNER", "Aula", "Grade", "Count", "Miss Lee", "Last"]


@pytest.mark.parametrize("odd", LIKE_HEADINGS)
@pytest.mark.parametrize("heading", ["", "Name\n"])
def test_a_name_in_mid_list_is_never_a_heading_or_a_title(odd, heading):
    for place in (1, 2, 3):
        children = ["Ana", "Ben", "Cleo"]
        children.insert(place, odd)
        assert names(heading + "\n".join(children)) == children
        assert names("\n".join(f"{name},5" for name in children)) == children
    assert names(f"{heading}Gil, Eva\n{odd}, Bo\nRoy, {odd}", SURNAME_FIRST) == [
        "Eva Gil",
        f"Bo {odd}",
        f"{odd} Roy",
    ]


def test_a_first_name_like_a_title_is_a_child():
    assert names("Aula\nBen") == ["Aula", "Ben"]
    assert names("Niño, Eva\nRoy, Bo", SURNAME_FIRST) == ["Eva Niño", "Bo Roy"]


@pytest.mark.parametrize(
    ("heading", "pupil", "other"),
    [
        ("Name,Role", "", "Teaching assistant"),
        ("Name,User type (USER_TYPE)", "LEARNER", "CLASS_COACH"),
        ("Name,Status", "Current", "Withdrawn"),
        ("Name,status", "active", "tobedeleted"),
        ("Name,Active", "TRUE", "FALSE"),
        ("", "Student", "Guardian"),
    ],
)
def test_a_role_or_status_says_who_is_a_pupil(heading, pupil, other):
    found = read_text(f"{heading}\nAna,{pupil}\nMo Hall,{other}\nNom,{pupil}\nBen,{pupil}")
    assert [each.name for each in found] == ["Ana", "Nom", "Ben"]
    assert (found.rows[-3].label, found.rows[-3].status) == ("Mo Hall", other)


def test_every_line_is_a_child_or_is_left_out_with_its_reason():
    lines = ["Oak School", "ID,Name,Class", ",Points Possible,", "7,Ana,Red", "7,Ana,Red", "8,,Red"]
    lines += [f"9,{'B' * 121},Red", "6,Ben,Blue", "11,,", "12,,", "Total,2,"]
    rows = read_text("\n".join(lines)).rows
    assert [(row.label, row.group) for row in rows if not row.reason] == [
        ("Ana", "Red"),
        ("Ben", "Blue"),
    ]
    assert [row.why() for row in rows if row.reason] == [
        "line 1: a title, or above the heading",
        "line 2: the heading",
        "line 3: a total or a label, not a child",
        "line 5: the same child as in an earlier row",
        "line 6: no name in the column of names",
        "line 7: longer than a name's limit of 120 characters",
        "lines 9 to 10: no name in the column of names",
        "line 11: a total or a label, not a child",
    ]


@pytest.mark.parametrize("text", ["Ana,Ben\nCleo,Dev", "1\tGil\tAna\n2\tRoy\tBen"])
def test_with_no_heading_two_cells_are_never_joined(text):
    with pytest.raises(RosterError, match="Line 1 has several"):
        names(text)


def test_the_columns_can_be_chosen():
    text = "Gil,Ana,71\nRoy,Ben,72"
    uses = {("column", "1"): "family", ("column", "2"): "given", ("column", "3"): "number"}
    assert pupils(text, uses) == [Pupil("Ana Gil", "Ana", "71"), Pupil("Ben Roy", "Ben", "72")]
    uses = {("column", "1"): "whole", ("column", "2"): "whole"}
    assert names(text, uses) == ["Gil", "Ana", "Roy", "Ben"]


def test_a_number_that_a_spreadsheet_rounded_is_no_number():
    assert [p.number for p in read_text("ID,Name\n4.12E+11,Ana\n'007,Ben")] == ["", "007"]


@pytest.mark.slow
@pytest.mark.parametrize("filler", [",,", ",0,#DIV/0!", ",0,absent"])
def test_formulas_filled_down_do_not_refuse_a_list(filler):
    found = read_text("Name,Sum,Mark\nAna,3,ok\n" + f"{filler}\n" * 25_000)
    assert ([pupil.name for pupil in found], len(found.rows) <= 3) == (["Ana"], True)


def test_namesakes_are_two_children_unless_they_share_an_id():
    assert names("Ana Gil\nAna Gil") == ["Ana Gil", "Ana Gil"]
    text = "Student ID,Name,Parent\n71,Ana Gil,Eva\n71.0,Ana Gil,Luis\n72,Ana Gil,Rosa"
    assert [pupil.number for pupil in read_text(text)] == ["71", "72"]


@pytest.mark.parametrize("ids", [(1, 2, 3), (7, 7, 7)])
def test_a_row_count_or_a_shared_code_is_no_id(ids):
    text = "ID,Name\n{},Ana\n{},Ana\n{},Ben".format(*ids)
    assert tuple(read_text(text)) == (Pupil("Ana", "Ana"), Pupil("Ana", "Ana"), Pupil("Ben", "Ben"))


WESTERN = [
    "Zoé Martin",
    "María Muñoz",
    "Émile François",
    "Chloë López",
    "JOSÉ GARCÍA",
    "Jörg Ott",
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_western_encodings_even_for_one_name(encoding):
    for some in (WESTERN, *([name] for name in WESTERN)):
        data = "\r\n".join(["Name", *some]).encode(encoding)
        assert [pupil.name for pupil in read(data, "class.csv")] == some


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        ("Name\nAna Gil\nZoé Lefèvre", "mac-roman", 3),
        ("Zoé Martin", "mac-roman", 1),
        ("Ana Gil\nEva Muñoz", "mac-roman", 2),
        ("Iñaki Gil", "mac-roman", 1),
        ("Chloë Roy", "mac-roman", 1),
        ("Prénom;Nom\nAna;Gil", "mac-roman", 1),
        ("Name,Class\nAna,Bébés", "mac-roman", 2),
        ("José Gil", "cp850", 1),
        ("Michał Małek", "cp1250", 1),
        ("Анна Иванова", "cp1251", 1),
        ("ZoÃ© Martin", "utf-8", 1),
        ("Ana Lef\ufffdvre", "utf-8", 1),
    ],
)
def test_letters_that_did_not_decode_are_refused(text, encoding, line):
    with pytest.raises(RosterError, match=f"Line {line} has letters that could not be read.*UTF-8"):
        read(text.encode(encoding), "class.csv")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_rare_spellings_are_not_taken_for_lost_letters(encoding):
    rare = ["Ka\u2018iulani Lee", "Sa\u2019id Ali", "Žan Šuštar", "Þórður Jónsson", "JOÃO SIMÕES"]
    assert [pupil.name for pupil in read("\n".join(rare).encode(encoding), "a.txt")] == rare


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_the_only_accent_may_be_far_down_a_list(encoding):
    text = "Name,Address\n" + f"Ana,{'x' * 30_000}\n" * 10 + "Sean O\u2019Brién,"
    assert list(read(text.encode(encoding), "a.csv"))[-1].name == "Sean O\u2019Brién"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "No children"),
        (b"Name,Age\n", "No children"),
        (b"1,2\n3,4", "No column"),
        (b"Parent name,Email\nEva Gil,e@example.org", "No column"),
        (b"Zed;Gil;Roy\nKai;Paz;Lee", "Line 1 has several"),
        (b"Zed Gil;Kim Roy\nKai Paz;Jo Lee", "Line 1 has several"),
        (b'Name\nAna\n"Ben\nCleo\n', "Line 3 has a quotation mark"),
        (b'Name\n"Ben\nCleo\n"Gil, Eva"', "Line 2 has a quotation mark"),
        (b"Name,,Name\nAna,,Ben", "same heading above two"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls"),
        (b"<html><table>", "web page"),
        (random.Random(1).randbytes(4000), "neither text"),
        (b"A" * (MAX_BYTES + 1), "10 MB"),
        (b"A" * MAX_BYTES, "too long"),
        (b"Ana\n" * (MAX_CHILDREN + 1), "5,000 children"),
        (b"Ana\n" * (MAX_BYTES // 4), "5,000 children"),
        (b"Ana, " * (MAX_CHILDREN + 1), "5,000 children"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(RosterError, match=cause):
        list(read(data, "class.csv"))


@pytest.mark.slow
def test_a_list_at_the_limits_is_read_whole():
    rows = [f"Given{n},Family{n},{'x' * 2000}" for n in range(MAX_CHILDREN)]
    data = "\n".join(["First name,Last name,Notes", *rows]).encode().ljust(MAX_BYTES, b"\n")
    pupils = list(read(memoryview(data), "school.csv"))
    assert (len(pupils), pupils[-1].name) == (MAX_CHILDREN, "Given4999 Family4999")


@pytest.mark.slow
def test_any_text_gives_names_or_a_refusal():
    pieces = [*",,;\t\n\n\n\"  =-'|:.1", "Name", "Nom", "First", "ID", "Ana", "LI", "Jr", "\u200b"]
    chance = random.Random(4)
    accepted = 0
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=chance.randrange(16)))
        try:
            pupils = list(read_text(text))
        except RosterError:
            continue
        accepted += 1
        assert all(pupil.given and pupil.name.startswith(pupil.given) for pupil in pupils), text
    assert accepted > 500
