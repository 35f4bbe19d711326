"""XLSX files."""

import io
import zipfile
from datetime import date

import pytest
from openpyxl import Workbook

from kit.classroom.roster import Pupil, RosterError, read
from kit.classroom.roster.workbook import MAX_TAGS, MAX_UNPACKED

SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row if isinstance(row, list) else [row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


def edited(data, old, new):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


def names(data):
    return [pupil.name for pupil in read(data, "class.xlsx")]


def test_a_report_with_a_title_a_margin_and_a_total():
    rows = [
        "École des Tilleuls",
        [],
        [None, "INE", "Nom", "Prénom", "Né le"],
        [None, 5501.0, " MARTIN ", "Zoé", date(2021, 3, 4)],
        [None, "Total", "=COUNTA(C4:C4)"],
    ]
    assert tuple(read(workbook(GS=rows), "misnamed.csv")) == (Pupil("Zoé MARTIN", "Zoé", "5501"),)


def test_each_class_is_read_but_not_staff_notes_or_hidden_sheets():
    data = workbook(
        Cover=["Oak Infants"],
        Staff=["Name", "Ann Hall"],
        Hidden=["Name", "Old Boy"],
        Red=["Name", "Ana", "Ben", "Cleo"],
        Blue=["Name", "Ana", "Dev", "Eva"],
    )
    assert names(data) == ["Ana", "Ben", "Cleo", "Ana", "Dev", "Eva"]


def test_a_row_knows_its_class_and_a_sheet_that_is_passed_over_is_listed():
    rows = read(workbook(Staff=["Ann Hall"], Red=["Ana"], Blue=["Ben"]), "a.xlsx").rows
    assert [(row.label, row.group, row.reason) for row in rows] == [
        ("Ann Hall", "Staff", "sheet"),
        ("Ana", "Red", None),
        ("Ben", "Blue", None),
    ]


@pytest.mark.parametrize(
    "cell",
    [
        'Z#" s="0"/>',
        'Z#"><f>B#+1</f><v /></c>',
        'Z#"><f>SUM(B#:C#)</f><v>0</v></c>',
        'Z#" t="str"><f>A#</f><v></v></c>',
        'Z#" t="str"><f t="shared" si="0"/><v>absent</v></c>',
        'Z#" t="e"><f>1/B#</f><v>#DIV/0!</v></c>',
    ],
)
def test_rows_that_were_only_filled_down_are_never_parsed(cell, monkeypatch):
    children = [f"Child{n}" for n in range(30)]
    row = f'<row r="#"><c r="{cell}</row>'.replace("#D", "%D")
    filled = "".join(row.replace("#", str(n)) for n in range(32, 25_032)).replace("%", "#")
    data = edited(
        workbook(A=["Name", *children]), b"</sheetData>", f"{filled}</sheetData>".encode()
    )
    monkeypatch.setattr("kit.classroom.roster.workbook.MAX_TAGS", 5000)
    assert names(data) == children


def test_a_sheet_that_repeats_the_others_doubles_nobody():
    red, blue = ["Ana", "Ben"], ["Cleo", "Dev"]
    everyone = [*red, *blue, "Eva"]
    assert names(workbook(Red=red, Blue=blue, All=everyone)) == everyone
    assert names(workbook(All=everyone, Red=red, Blue=blue)) == everyone


def test_a_formula_gives_its_value_unless_it_was_typed_as_a_name():
    data = workbook(Class=["Name", "=1+1", "=Z1", "=Z2"])
    data = edited(data, b'<c r="A3"><f>Z1</f><v', b'<c r="A3" t="str"><f>Z1</f><v>Ana</v><x')
    assert names(data) == ["=1+1", "Ana"]


def test_a_wrong_stated_size_loses_nobody():
    assert names(edited(workbook(Class=["Ana", "Ben"]), b"A1:A2", b"A1:A1")) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda good: good[:-200], "damaged"),
        (lambda good: edited(good, b"</sheetData>", b""), "damaged"),
        (lambda good: edited(good, b"<worksheet", b"<!DOCTYPE a []><worksheet"), "damaged"),
        (lambda good: edited(good, b"</row>", b"</row>" + b" " * MAX_UNPACKED), "too much"),
        (lambda good: edited(good, b"</row>", b"<c/>" * MAX_TAGS + b"</row>"), "too much"),
        (lambda good: edited(good, b"</row>", b"<c><v>1</v></c></row><row>" * 60_000), "too long"),
        (lambda _: zipped({"Index/Document.iwa": b""}), "Numbers"),
        (lambda _: zipped({"content.xml": b""}), "not an XLSX"),
        (lambda _: workbook(Empty=[]), "No children"),
        (lambda _: workbook(A=["Ana"], B=[["Bo", "Cy"]]), "sheet “B”: Line 1"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(RosterError, match=cause):
        names(make(workbook(Class=["Ana"])))
