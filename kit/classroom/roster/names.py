"""Tells a name from a remark, and a given name from a family name."""

import re
import unicodedata
from collections.abc import Sequence

from kit.classroom.roster.pupil import Pupil

PARTICLES = frozenset(
    """af al ap ben bin bint binti da das de del della den der di do dos du e el i ibn la las le los
    op ten ter van von y zu""".split()  # noqa: SIM905
)
FORMULA_STARTS = ("=", "+", "-", "@")
# The two joiners are not here: they are part of the spelling in Persian and in Indic scripts.
INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff"
    r"\ud800-\udfff\ufffe\uffff]"
)
BULLET = re.compile(r"^(\d{1,4}[.)] ?(?=[^\W\d])|\d{1,4} ([-\u2013] )?|[-*\u2013] |[•·▪◦] ?)")
CHILDREN = (
    "students?|pupils?|child(ren)?|records?|rows?|boys|girls|[ée]l[èe]ves?|enfants?"
    "|filles|gar[çc]ons|alumn[oa]s?|estudiantes?|niñ[oa]s|registros?|lignes?"
)
#: What no child is called, so it is left out wherever it stands.
REMARK = re.compile(
    rf"""(grand\ |sub-?\ ?|sous-)?tota(l|ls|les|ux)(\ (de\ |des\ )?({CHILDREN}))?(\ ?:|\ \d|$)
    | (effectifs?|(class\ )?average|moyenne|promedio|students|pupils|children|[ée]l[èe]ves|alumnos)
      (\ ?:|\ \d|$) | count\ \d
    | \(?\d+\ ({CHILDREN})\b | (number\ of|nombre\ d['e\u2019]|n[úu]mero\ de)\ ?({CHILDREN})\b
    | (page|p[áa]gina)\ \d+(\ ?/|\ of|\ sur|\ de|$)
    | end\ of\ | fin\ d[eu]l?\ (la\ )?(list|rapp|info)
    | (printed|generated|exported|created|updated|imprim[ée]e?|[ée]dit[ée]e?|g[ée]n[ée]r[ée]e?
      |impreso|generado|exportado)(\ (on|by|at|from|le|par|el|por)\b|:|\ \d)
    | points\ possible\b | student,\ test\b | test\ student\b""",
    re.I | re.X,
)
#: What heads a part of a list, if it is alone on its line.
LABEL = re.compile(
    r"""^(class|classe|clase|room|grade|year|group|groupe|grupo|curso|aula)\ (\S*\d|[A-Z]$)
    | ^(wait(ing)?\ ?list|leavers|liste\ d.attente|lista\ de\ espera)$ | :$""",
    re.I | re.X,
)
ASIDE = re.compile(r"(boys|girls|filles|gar[çc]ons|niños|niñas):?$|# |confiden[tc]i[ae]l\b", re.I)
#: What stands in brackets, or follows a dash or a colon, and a date or a star after a name.
NOTE = re.compile(
    r"""[(\[{\uff08][^)\]}\uff09]*.? | (?<=.)(\ -|-\ |\ /|[\u2013\u2014:;\uff1a]).*
    | \ \d+[-/.]\d\d?[-/.]\d.* | (?<=[^\W\d])\ ?[*†]+(?=[\ ,]|$)""",
    re.X,
)
#: What a child might be called, so it is a title only above the first child.
TITLE = re.compile(
    r"""^(class|classe|[ée]cole|escuela|colegio|school|kindergarten|reception|nursery|roster|liste
        |lista|listado|teacher|ceip|list\ of|mrs?\.?|ms\.?|mme\.?|sra\.?|madame|monsieur)(\ |$)
    | \b(class|school|roster|(class|student|pupil)\ (list|register)
        |kindergarten|preschool|maternelle|infantil|export|report)$
    | \b(petite|moyenne|grande)\ section\b | \b20\d\d\b | ^\#""",
    re.I | re.X,
)


def tidy(cell: str) -> str:
    """The cell with single spaces, composed accents and no invisible characters."""
    return " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", cell)).split())


def unwrapped(cell: str) -> str:
    """A cell without what keeps it text in a spreadsheet: '=1+1, or ="007"."""
    if quoted := re.fullmatch(r'="([^"]*)"', cell):
        return quoted[1]
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_STARTS) else cell


def is_suffix(part: str) -> bool:
    return part.strip().rstrip(".") in ("Jr", "Sr", "JR", "Jnr", "II", "III", "IV")


def is_blank(cell: str) -> bool:
    """Whether a cell holds no name: nothing, a number, a date, a ruled line or an error."""
    return bool(
        re.fullmatch(
            r"[-\u2013\u2014_=*.,;:?/|#+~ ]*|```\w*|\d[\d .,/:%-]*|#?N/A|#[A-Z/0]+[!?]|NULL", cell
        )
    )


def is_remark(cells: Sequence[str]) -> bool:
    """Whether a line's filled cells are a total, a date, a label or a gradebook's own row."""
    first = cells[0][:300]
    if unwrapped(first).startswith(("=", "+", "@", "<")):
        return False
    if len(cells) == 1:
        return bool(REMARK.match(first) or LABEL.search(first) or ASIDE.match(first))
    may_be_a_first_name = " " not in first and not is_blank(cells[1])
    return first.endswith(":") or (bool(REMARK.match(first)) and not may_be_a_first_name)


def is_title(cells: Sequence[str]) -> bool:
    """Whether a line at the top of a list is a title or a sentence, and not the first child."""
    first = without_note(cells[0][:300]) or cells[0]
    is_sentence = _small_words(first) > 2 and not first.islower() and first[0].isalpha()
    alone = all(map(is_blank, cells[1:]))
    return is_remark(cells) or (alone and (is_sentence or bool(TITLE.search(first))))


def is_unlike_a_name(text: str) -> bool:
    """Whether text has a digit, a word in small letters or a title, as few names have."""
    is_long = len(text.split()) > 7
    return is_long or bool(_small_words(text) or TITLE.search(text) or re.search(r"\d|.@", text))


def _small_words(text: str) -> int:
    return sum(word.islower() and word not in PARTICLES for word in text.split())


def without_note(cell: str, mark: str = " ") -> str:
    """The cell with `mark` in place of whatever was noted beside the name."""
    return cell if cell.startswith(FORMULA_STARTS) else " ".join(NOTE.sub(mark, cell).split())


def comma_parts(name: str) -> tuple[list[str], list[str]]:
    """What the commas in a name separate, and apart from those any "Jr."."""
    parts = [part for part in map(str.strip, name.split(",")) if part]
    if not parts or name.startswith(FORMULA_STARTS):
        return [name], []
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    return [parts[0], *(part for part in parts[1:] if part not in suffixes)], suffixes


def pupil_number(cell: str) -> str:
    """A pupil number, less what a spreadsheet adds. One that it rounded to 4.1E+11 is lost."""
    number = re.sub(r"^'|(?<=\d)[.,]00?$", "", unwrapped(cell).strip())
    if re.fullmatch(r"\d([.,]\d+)?E\+\d+|0", number, re.I):
        return ""
    return number if any(map(str.isdigit, number)) or not is_blank(number) else ""


def without_bullet(cell: str) -> str:
    return BULLET.sub("", cell) or cell


def capitals_lead(name: str) -> int:
    """How many words in capitals open a name that goes on in small letters: DE LA TOUR Anne."""
    words = name.split()
    count = next((at for at, word in enumerate(words) if not word.isupper()), 0)
    initials = any("." in word for word in words[:count])
    return 0 if initials or not words[count:] or not words[count].istitle() else count


def from_parts(given: str, family: str) -> Pupil:
    """The pupil whose given and family names are in two cells."""
    family = family.removesuffix(f", {given}")  # a "Name" beside a "First name" may be whole
    if not given or family.startswith(f"{given} "):
        return Pupil(family, given or family)
    return Pupil(f"{given} {family}".strip(), given)


def from_whole(name: str, families_first: int = 0, by_capitals: bool = False) -> Pupil:
    """The pupil named in one cell. A comma ends the family name only if that comes first."""
    parts, suffixes = comma_parts(name)
    if len(parts) == 2 and families_first:
        family, given = parts
        return Pupil(" ".join((given, family, *suffixes)), re.sub(r"( [A-Z]\.?)+$", "", given))
    if len(parts) > 1:
        return Pupil(name, name.split()[0])
    words = parts[0].split()
    cut = (by_capitals and capitals_lead(parts[0])) or _family_words(words, families_first)
    given = " ".join(words[cut:]) if cut else words[0]
    return Pupil(" ".join((*words[cut:], *words[:cut], *suffixes)), given)


def respelt(pupil: Pupil, name: str) -> Pupil:
    """The pupil under a name typed as it is to be kept. "Mary Kate" stays one given name."""
    words, given = name.split(), pupil.given.split()
    is_alike = len(words) == len(pupil.name.split()) and words[0] not in pupil.name.split()[1:]
    length = len(given) if is_alike or words[: len(given)] == given else 1
    return Pupil(name, " ".join(words[:length]), pupil.number)


def _family_words(words: list[str], families: int) -> int:
    ends = [at + 1 for at, word in enumerate(words[:-1]) if word.lower() not in PARTICLES]
    return max(ends[:families], default=0)
