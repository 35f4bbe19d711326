"""Bring every .po file in step with its template, and list what is left to do.

It lists a key with no English, an entry that nothing uses, and a translation that is missing or
stale, or has other blanks than its English. A key such as f"slip.{slip}" is read as a pattern; to
require an entry for each of its values, add its family to tests/words/test_keys.py.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import PLURALS, get_plural
from babel.messages.pofile import PoFileError, generate_po, normalize, read_po

from kit.words import ENGLISH, FOLDER
from scripts import find_keys

WIDTH = 100
#: In place of Babel's header, which has dates, its own version and a made-up translator.
HEADER = """\
{comment}
msgid ""
msgstr ""
"Project-Id-Version: onetwothree-kit\\n"
"Language: {language}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: {plural_forms}\\n"

"""
#: Python writes 1,000 and 56.2 whatever the language, so a translation may not ask for them.
ENGLISH_NUMBER = re.compile(r",|,?\.[1-9]\d*f|,?\.\d+%|%")
#: Enough numbers to meet every form of a plural rule.
NUMBERS = (*range(200), 10**6)


def languages(folder: Path) -> list[str]:
    return sorted(path.parent.name for path in folder.glob("*/kit.po"))


def start(folder: Path, language: str, plural_forms: str | None = None) -> None:
    """Make a language's folder. With no plural rule given, it takes Babel's."""
    if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{2,8})?", language):
        raise ValueError(f"{language!r} is not a lower-case language tag, such as de or pt-br")
    if language in (ENGLISH, *languages(folder)):
        raise ValueError(f"the kit already has {language!r}")
    plural_forms = plural_forms or _known_plural_forms(language)
    _forms_by_number(plural_forms)
    text = _text(_empty(language, plural_forms), language)
    (folder / language).mkdir(exist_ok=True)
    (folder / language / "kit.po").write_text(text, encoding="utf-8", newline="\n")


def update(folder: Path, language: str) -> None:
    """Update a language's files from the templates. One that is in step is left untouched."""
    plural_forms = _read(folder / language / "kit.po").plural_forms
    for template_path in folder.glob("*.pot"):
        path = folder / language / f"{template_path.stem}.po"
        template = _read(template_path)
        catalog = _read(path) if path.exists() else _empty(language, plural_forms)
        before = _text(catalog, language) if path.exists() else None
        _follow_english(catalog, template)
        catalog.update(template, no_fuzzy_matching=True)
        catalog.obsolete.clear()
        if (after := _text(catalog, language)) != before:
            path.write_text(after, encoding="utf-8", newline="\n")


def faults(folder: Path, language: str) -> Iterator[str]:
    """One line for each thing that is wrong with a language's files."""
    parts = {path.stem for path in (*folder.glob("*.pot"), *(folder / language).glob("*.po"))}
    try:
        kits_forms = _forms_by_number(_read(folder / language / "kit.po").plural_forms)
        for part in sorted(parts):
            template, path = folder / f"{part}.pot", folder / language / f"{part}.po"
            found = _file_faults(template, path, kits_forms)
            yield from (f"{_name(path)}: {fault}" for fault in found)
    except ValueError as error:
        yield str(error)


def key_faults(folder: Path, source: Path) -> list[str]:
    """One line for each key in `source` that has no English, and each entry that nothing uses."""
    templates = sorted(folder.glob("*.pot"))
    files = {key: path.name for path in templates for key in _by_key(_read(path))}
    uses = find_keys.uses(source)
    unused = (f"{files[key]}: {key}: unused" for key in find_keys.unused(uses, files))
    return [*find_keys.missing(uses, files), *unused]


def _follow_english(catalog: Catalog, template: Catalog) -> None:
    """Move each translation to its key's present English, marked fuzzy if that has changed.

    Babel knows an entry by its English, and would guess at a changed one. The key needs no guess.
    """
    english = _by_key(template)
    for key, message in _by_key(catalog).items():
        if not message.fuzzy:
            message.user_comments = [line for line in message.user_comments if line[:1] != "|"]
        if key in english and message.id != english[key].id:
            if any(_forms(message.string)) and not message.fuzzy:
                message.flags.add("fuzzy")
                old = f"msgid {normalize(_forms(message.id)[0], width=WIDTH - 20)}"
                message.user_comments += [f"| {line}" for line in old.split("\n")]
            catalog.delete(message.id, key)
            message.id = english[key].id
            if message.pluralizable:
                message.string = _forms(message.string)
            catalog[message.id] = message


def _file_faults(template: Path, path: Path, kits_forms: list[int]) -> Iterator[str]:
    if not path.exists() or not template.exists():
        yield "missing" if template.exists() else "left over"
        return
    catalog = _read(path)
    forms = _forms_by_number(catalog.plural_forms)
    if forms != kits_forms:
        yield "Plural-Forms: not the rule of kit.po"
    own = _by_key(catalog)
    for key, english in _by_key(_read(template)).items():
        if fault := _fault(english, own.pop(key, None), forms):
            yield f"{key}: {fault}"
    yield from (f"{key}: left over" for key in own)


def _fault(english: Message, message: Message | None, forms: list[int]) -> str | None:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.id != english.id:
        return "stale"
    if message.fuzzy:
        return "fuzzy"
    # Babel's checker knows only the blanks of the % operator.
    wanted = set(_blanks(_forms(english.id)[-1]))
    for form, text in enumerate(_forms(message.string)):
        try:
            blanks = _blanks(text)
        except ValueError:
            return "unmatched brace"
        spared = {"n"} if english.pluralizable and _may_omit_n(english, forms, form) else set()
        if set(blanks) - spared != wanted - spared:
            return f"its blanks are {sorted(blanks)}, not {sorted(wanted)}"
        if any(map(ENGLISH_NUMBER.fullmatch, blanks.values())):
            return "a number in English style"
    return None


def _may_omit_n(english: Message, forms: list[int], form: int) -> bool:
    """A form for one number can spell it out. French's singular cannot, since it is also zero's."""
    english_omits_it = form == forms[1] and "n" not in _blanks(english.id[0])
    return english_omits_it or (forms.count(form) == 1 and form != forms[-1])


def _blanks(text: str) -> dict[str, str]:
    """Each blank's format, by its name."""
    return {name: spec or "" for _, name, spec, _ in Formatter().parse(text) if name is not None}


def _known_plural_forms(language: str) -> str:
    try:
        locale = Locale.parse(language, sep="-")
    except UnknownLocaleError:
        locale = None
    if locale is None or locale.language not in PLURALS:
        raise ValueError(f"Babel has no plural rule for {language!r}, so give one after the tag")
    return get_plural(locale).plural_forms


def _forms_by_number(plural_forms: str) -> list[int]:
    """The form that each of `NUMBERS` takes. Raises `ValueError` unless those are all the forms."""
    if match := re.fullmatch(r"\s*nplurals\s*=\s*(\d)\s*;\s*plural=([^;]+);?\s*", plural_forms):
        forms = list(map(c2py(match[2]), NUMBERS))
        if set(forms) == set(range(int(match[1]))):
            return forms
    raise ValueError(f"{plural_forms!r} is not a rule such as 'nplurals=2; plural=(n != 1);'")


def _read(path: Path) -> Catalog:
    """A file's catalogue. Raises `ValueError`, naming the file, for one that is malformed."""
    try:
        text = path.read_text(encoding="utf-8")
        catalog = read_po(text.split("\n"), abort_invalid=True)
    except (PoFileError, ValueError) as error:
        raise ValueError(f"{_name(path)}: {error}") from error
    # Babel would merge a repeated entry and supply an absent plural rule, but `say` would not.
    for key, count in Counter(re.findall(r'^msgctxt "(.+)"', text, re.MULTILINE)).items():
        if count > 1:
            raise ValueError(f"{_name(path)}: {key}: given twice")
    if path.suffix == ".po":
        try:
            _forms_by_number(catalog.plural_forms if "Plural-Forms:" in text else "")
        except ValueError as error:
            raise ValueError(f"{_name(path)}: Plural-Forms: {error}") from error
    return catalog


def _text(catalog: Catalog, language: str) -> str:
    """A catalogue as a .po file, with nothing that depends on the day or on the source's layout."""
    for message in catalog:
        message.flags &= {"fuzzy"}  # Babel adds format flags, and takes "5% of" for a blank
    header = HEADER.format(
        comment=catalog.header_comment, language=language, plural_forms=catalog.plural_forms
    )
    body = "".join(generate_po(catalog, omit_header=True, no_location=True, width=WIDTH))
    # Babel reads the old English of a "#|" line as a plain comment, so it is kept as one.
    return (header + body).replace("\n# | ", "\n#| ").strip() + "\n"


def _empty(language: str, plural_forms: str) -> Catalog:
    catalog = Catalog(header_comment="")
    catalog.mime_headers = [("Language", language), ("Plural-Forms", plural_forms)]
    return catalog


def _by_key(catalog: Catalog) -> dict[str, Message]:
    return {str(message.context): message for message in catalog if message.id}


def _forms(text: str | Sequence[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _name(path: Path) -> str:
    return f"{path.parent.name}/{path.name}" if path.suffix == ".po" else path.name


def main(
    arguments: Sequence[str] | None = None, folder: Path = FOLDER, source: Path = FOLDER.parent
) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="TAG", help="start a language")
    parser.add_argument("plural_forms", nargs="?", help="its plural rule, in place of Babel's")
    asked = parser.parse_args(arguments)
    if asked.plural_forms and not asked.new:
        parser.error("a plural rule goes with --new TAG")
    try:
        if asked.new:
            start(folder, asked.new, asked.plural_forms)
        for language in languages(folder):
            update(folder, language)
        left = key_faults(folder, source)
    except (ValueError, OSError) as error:
        parser.error(str(error))
    left += [fault for language in languages(folder) for fault in faults(folder, language)]
    print(*left, f"{len(left)} left to do.", sep="\n")
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
