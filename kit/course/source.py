"""Reads a Markdown source file, the kit's or a teacher's, and fills its placeholders."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from markdown_it import MarkdownIt

from kit.words import ENGLISH, current_language, say, use_language

TEXT = Path(__file__).with_name("text")
#: CommonMark with tables and strikethrough. HTML is read as text.
MARKDOWN = MarkdownIt("js-default")
MOST_KILOBYTES = 100

# An escaped character and a code span are matched first, so that their braces stay text.
_PLACEHOLDER = re.compile(r"\\.|(?<!`)(`+)(?!`).*?\1|\{(?P<name> ?[^\W\d][\w -]{0,40})\}")
# Some keyboards type a no-break space after #, and Markdown would then see no heading or list.
_MARK_BEFORE_NO_BREAK_SPACE = re.compile(r"^([ >]*(?:#+|[-*+]|\d+\.))\xa0", re.MULTILINE)


class LessonError(ValueError):
    """A source that cannot be used. Its text names the file, and the line if there is one."""


@dataclass(frozen=True)
class Source:
    path: Path
    text: str

    @classmethod
    def read(cls, path: Path) -> "Source":
        """Raises `LessonError` if the file is unreadable, too large, not UTF-8 or empty."""
        try:
            if path.stat().st_size > MOST_KILOBYTES * 1000:
                raise LessonError(say("lessons.error.large", path=path, most=MOST_KILOBYTES))
            text = path.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise LessonError(say("lessons.error.read", path=path, cause=error.strerror)) from error
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise LessonError(_at(path, line, say("lessons.error.encoding"))) from error
        if not text.strip():
            raise LessonError(say("lessons.error.empty", path=path))
        text = _MARK_BEFORE_NO_BREAK_SPACE.sub(r"\1 ", text)
        return cls(path, unicodedata.normalize("NFC", text))

    @property
    def credit(self) -> str:
        """The line by which a made file names its source. A teacher's folders stay private."""
        if not self.path.is_relative_to(TEXT):
            return say("lessons.source.own", name=self.path.name)
        return say("lessons.source", path=self.path.relative_to(TEXT.parents[2]).as_posix())

    def error(self, line: int, problem: str) -> LessonError:
        return LessonError(_at(self.path, line, problem))

    def filled(self, values: Mapping[str, object]) -> str:
        """The text with a value for each `{name}`. Raises `LessonError`, naming all that lack one.

        Braces in code, after a backslash or round anything but a name are left as they are.
        """
        blocks = MARKDOWN.parse(self.text)
        code = (each.map for each in blocks if each.type in ("fence", "code_block") and each.map)
        code_lines = {index for span in code for index in range(*span)}
        lines, problems = self.text.split("\n"), []

        def value(match: re.Match[str], line: int) -> str:
            if (name := match["name"]) in values:
                return str(values[name])
            if name:
                problems.append(_at(self.path, line, _unknown(name, values)))
            return match[0]

        def fill(index: int) -> str:
            return _PLACEHOLDER.sub(lambda match: value(match, index + 1), lines[index])

        text = "\n".join(lines[i] if i in code_lines else fill(i) for i in range(len(lines)))
        if problems:
            raise LessonError("\n".join(dict.fromkeys(problems)))
        return text


def kit_source(name: Callable[[], str]) -> Source:
    """The current language's file in `text/`, or else the English one.

    `name` gives the file's name in whichever language is current.
    """
    if (path := TEXT / current_language() / name()).exists():
        return Source.read(path)
    with use_language(ENGLISH):
        return Source.read(TEXT / ENGLISH / name())


def near_miss(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name.lower(), list(known), n=1)), None)


def _unknown(name: str, values: Mapping[str, object]) -> str:
    written = f"{{{name}}}"
    if meant := near_miss(name, values):
        return say("lessons.error.near_miss", written=written, meant=f"{{{meant}}}")
    known = ", ".join(f"{{{each}}}" for each in values)
    return say("lessons.error.placeholder", written=written, known=known, escaped=f"\\{written}")


def _at(path: Path, line: int, problem: str) -> str:
    return say("lessons.error.at", path=path, line=line, problem=problem)
