"""Whatever Markdown a teacher writes is printed whole, or refused with its file and line."""

import random
import re
import shutil

import pytest
from PIL import Image

from kit import paper
from kit.cli import main
from kit.course.source import TEXT
from kit.launch.notebooks import update_lessons
from kit.paper.plans import own_pdfs
from kit.paper.plans.languages import languages_in
from tests.pdfs import pages, words

NAME, PDF = "07-roadblock.md", "lesson-07-roadblock.pdf"
ORIGINAL = (TEXT / "en" / NAME).read_text("utf-8")


@pytest.fixture
def printed(tmp_path):
    def print_lesson(text):
        (tmp_path / NAME).write_text(text, encoding="utf-8")
        return pages(own_pdfs("a4", tmp_path)[0][PDF])

    return print_lesson


def text_of(sheets):
    return " ".join(map(words, sheets))


@pytest.mark.slow
def test_her_copy_is_printed_and_the_other_lessons_come_from_the_kit(tmp_path):
    edited = ORIGINAL.replace("lolly stick", "pencil")
    (tmp_path / NAME).write_text(edited, encoding="utf-8-sig", newline="\r\n")
    main(["print", str(tmp_path / "set"), "--lessons", str(tmp_path)])
    hers = {path.name: path.read_bytes() for path in (tmp_path / "set").iterdir()}
    assert [name for name, data in paper.files().files.items() if hers[name] != data] == [PDF]
    text = text_of(pages(hers[PDF]))
    assert "the 23 cards of Game 6. A pencil makes" in text
    assert "Source: the teacher's copy of 07-roadblock.md" in text and str(tmp_path) not in text


def test_an_unknown_placeholder_stops_the_command_before_it_writes(tmp_path, capsys):
    (tmp_path / NAME).write_text(ORIGINAL.replace("{cards}", "{crads}"), encoding="utf-8")
    with pytest.raises(SystemExit, match="1"):
        main(["print", str(tmp_path / "set"), "--lessons", str(tmp_path)])
    assert f"{NAME}, line 7: There is no placeholder {{crads}}; did" in capsys.readouterr().err
    assert not (tmp_path / "set").exists()


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (
            '2 < 3 & <b>x</b> <img src="a.png"/> </para>',
            '2 < 3 & <b>x</b> <img src="a.png"/> </para>',
        ),
        ("<script>\nalert(1)\n</script>", "<script> alert(1) </script>"),
        (r"{1, 2} } { \{cards} `{cards} <i>` {cards}", "{1, 2} } { {cards} {cards} <i> 23"),
        ("***a*** ~~b~~ _c_ [d](e.md) [f](#g) h\u200b\x07i  \nj", "a b c d f hi j"),
        ("9. a\n10. b\n    1. c\n\n       d", "9. a 10. b 1. c d"),
        ("#### a\n\n---\n\n```\nif a < b:\n\n    c\n```", "a if a < b: c"),
        ("> a\n> > b\n>\n> | c | d |\n> |:-:|--:|\n> | e \\| f |", "a b c d e | f"),
    ],
)
def test_her_text_stays_text(printed, markdown, shown):
    assert shown in text_of(printed(markdown))


@pytest.mark.parametrize(
    "typed",
    [
        "2*3 = 6 and 3*2 = 6",
        "2*(1+2) = (1+2)*2, n*2 = 2*n and 2**3 = 2**3",
        "2 *3 = 3* 2, ?*2 = 2*? and ?*? = ?*?",
        "___+___=5, _+_=4 and (___, ___)",
        "[Teacher]: Ready?",
    ],
)
def test_a_sum_or_a_blank_is_printed_as_it_was_typed(printed, typed):
    assert typed in text_of(printed(typed))


def test_emphasis_still_works_round_a_sum_and_within_a_word(printed):
    assert "2*3 and 3*2, Blue" in text_of(printed("*2*3* and **3*2**, **B**lue"))


@pytest.mark.parametrize("mark", ["• ", "•", "\t•\t", "\uf0b7\t", "● ", "◦ ", "o\t", "> · "])
def test_pasted_bullets_are_a_list(printed, mark):
    (page,) = printed(f"Bring:\n{mark}a die\n{mark}{{cards}} cards\n{mark}a car")
    assert "Bring: • a die • 23 cards • a car" in words(page).replace("\x7f", "•")


def test_her_lines_stay_apart(printed):
    (page,) = printed("a) one\nb) two\n-three")
    assert "a) one\nb) two\n-three" in page.extract_text()


@pytest.mark.parametrize("name", ["our board.png", "Photo 2 at 10.11 (1).png", "Zoé's 5%.png"])
@pytest.mark.parametrize("title", ["", ' "Our board"'])
def test_a_picture_may_have_any_name(printed, tmp_path, name, title):
    Image.new("RGB", (40, 20), "red").save(tmp_path / name)
    (page,) = printed(f"![Ours]({name}{title}) (see) `![a](b c.png)`")
    assert len(page.images) == 1 and "Ours" not in words(page)
    assert "(see) ![a](b c.png)" in words(page)


@pytest.mark.slow
@pytest.mark.parametrize("given", ["fr", "."])
def test_french_lessons_are_printed_in_french_unasked(tmp_path, given):
    update_lessons(tmp_path)
    (tmp_path / "fr" / "07-le-barrage.md").write_text("# Le mien", encoding="utf-8")
    main(["print", str(tmp_path / "set"), "--lessons", str(tmp_path / given)])
    (plan,) = (tmp_path / "set").glob("*07-le-barrage.pdf")
    assert "Le mien" in text_of(pages(plan.read_bytes()))
    assert not (tmp_path / "set" / "cards.pdf").exists()


def test_a_copy_in_another_language_is_known_by_its_words_and_never_passed_over(tmp_path):
    shutil.copy(TEXT / "fr" / "parents.md", tmp_path)  # the English one has this name too
    assert languages_in(tmp_path) == ["fr"]
    assert "add --language fr" in own_pdfs("a4", tmp_path)[1][-1]


def test_only_a_web_or_mail_link_is_live(printed):
    (page,) = printed('[a](https://example.org/?b=1&c="2") [d](file:///e) [f](pdf:g) [h](i.md)')
    links = [each.get_object()["/A"]["/URI"] for each in page["/Annots"]]
    assert links == ["https://example.org/?b=1&c=%222%22"]


@pytest.mark.parametrize(
    "markdown",
    [
        "| a | b |\n|---|---|\n" + "| mark | |\n" * 100,
        "> mark\n>\n" * 100,
        "> "
        + "mark and-a-very-long-run-of-other-words-that-fills-up-most-of-the-line-again " * 100,
        "mark and-a-very-long-run-of-other-words-in-a-line-that-is-as-wide-as-the-page " * 100
        + "\n\n{card_figure}\n\n*a*",
    ],
    ids=["table", "box", "paragraph in a box", "paragraph by a figure"],
)
def test_what_is_long_runs_on_to_the_next_page(printed, markdown):
    sheets = printed(markdown)
    assert len(sheets) > 1
    assert text_of(sheets).count("mark") == 100


def test_her_photograph_is_printed_the_right_way_up(printed, tmp_path):
    turned = Image.Exif()
    turned[0x0112] = 6  # as a phone that was held upright marks it
    Image.new("RGB", (40, 20), "red").save(tmp_path / "notre café.jpg", exif=turned)
    (page,) = printed("![Ours](<notre café.jpg>)\n\n*Our board*")
    assert [each.image.size for each in page.images] == [(20, 40)]
    assert "Our board" in words(page)


@pytest.mark.parametrize(
    ("markdown", "line", "error"),
    [
        ("![a](lost.png)", 3, "The picture “lost.png” cannot be read"),
        (f"![a]({NAME})", 3, "PNG or JPEG"),
        ("![a](https://example.org/a.png)", 3, "beside the lesson"),
        ("| a |\n|---|\n| b |\n| 王 |", 6, "has the letters 王"),
        ("- a\n- \u05d0", 4, "left to right"),
        ("| a |\n|---|\n| b | c |", 5, "more cells"),
        ("|a" * 11 + "|\n" + "|-" * 11 + "|", 3, "up to 10 columns"),
        ("| a |\n|---|\n| " + "word " * 900 + "|", 5, "taller than half a page"),
        ("".join("  " * n + "- a\n" for n in range(7)), 9, "up to 6 levels"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_cannot_be_printed_is_refused_with_its_line(printed, markdown, line, error):
    with pytest.raises(paper.PaperError, match=f"{NAME}, line {line}: .*{error}"):
        printed(f"# Mine\n\n{markdown}")


@pytest.mark.slow
def test_any_mixture_of_blocks_keeps_every_word(printed):
    blocks = [
        *(
            "# @",
            "## @",
            "### @",
            "@",
            "*@*",
            "**@**",
            "@ " + "and more " * 150,
            "---",
            "#",
            "-",
            ">",
        ),
        *("- @\n  - @", "1. @\n\n   > @", "> @\n>\n> {talk_figure}\n>\n> *@*", "```\n@\n```"),
        *("{card_figure}", "@ {talk_figure}", "| @ | @ |\n|-|---------|\n| @ | {card_figure} |"),
    ]
    chance = random.Random(1)
    for _ in range(5):
        markdown = "\n\n".join(chance.choices(blocks, k=20))
        numbers = iter(range(100))
        marked = re.sub("@", lambda _, numbers=numbers: f"q{next(numbers)}q", markdown)
        found = re.findall(r"q\d+q", text_of(printed(marked)))
        assert set(found) == set(re.findall(r"q\d+q", marked)), marked
