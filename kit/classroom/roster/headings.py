"""Finds the row of headings, and the columns that name the child.

A heading must match whole. So "Parent's first name" and "Nom de l'enseignant" match nothing.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from kit.classroom.roster.pupil import Line


def _set(phrases: str) -> frozenset[str]:
    return frozenset(phrases.split())


# Lower case, with no accents, spaces or small words. The tilde stays, since Nina is a name.
CHILD = _set("""student students pupil pupils child childs children childrens learner learners kid
    kids eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado estudiante estudiantes
    niño niña niños niñas""")
SMALL = _set("s a as o e of the and de du des d l la le del el y et legal official required")
ROLES = {
    "given": _set("""first firstname firstnames fname given givenname givennames forename forenames
        christianname prenom prenoms prenom1 1erprenom premierprenom prenomusuel primernombre
        nombrepila vorname"""),
    "nickname": _set("preferredname preferredfirstname preferredforename knownas nickname"),
    "family": _set("""last lastname lastnames lname surname surnames familyname nomfamille
        nomnaissance nompatronymique apellido apellidos apellido1 1apellido 1erapellido
        primerapellido apellidopaterno nachname"""),
    "used_family": _set("nomusage preferredsurname preferredlastname"),
    "second_family": _set("apellido2 2apellido 2doapellido segundoapellido apellidomaterno"),
    "name": _set("name names nom noms nombre nombres"),
    "full": _set("""fullname fullnames displayname nomcomplet nombrecompleto firstlast firstlastname
        namefirstlast firstnamelastname firstnamesurname forenamesurname namesurname prenomnom
        nombreapellido nombreapellidos nombresapellidos"""),
    "family_first": _set("""lastfirst lastfirstname lastnamefirstname namelastfirst lastfirstmiddle
        lastfirstm surnameforename surnamefirstname surnamename sortablename nomprenom nomprenoms
        nomsprenoms"""),
    "families_first": _set("apellidosnombre apellidosnombres apellidonombre apellidonombres"),
    "number": _set("""id idnumber upn uln ine nia nie nre curp matricule matricula identifiant sisid
        localid stateid sourcedid admissionnumber admissionno admno adno expediente nexpediente
        noexpediente"""),
    "other": _set("""class classe clase grade gradelevel year yeargroup group groupe grupo curso
        niveau nivel room homeroom form reg section age edad dob dateofbirth datebirth birthdate
        birthday datenaissance fechanacimiento gender sex sexe sexo genre email mail courriel correo
        phone telephone telefono address adresse direccion notes comments observaciones no n num
        number numero date fecha school ecole colegio middlename"""),
}
COUNTERS = _set("number no n num numero code codigo")  # an id only when it is said to be a child's
ADULT = _set("""teacher teachers staff parent parents guardian guardians mother father carer contact
    contacts emergency enseignant enseignante enseignants professeur professeurs personnel
    responsable responsables mere pere profesor profesora profesores maestro maestra docente
    docentes tutor tutora tutores padre padres madre""")
ASIDE = _set("notes instructions readme help info summary pairs notice aide notas instrucciones")
ALSO_SURNAMES = _set("child childs last first given kid")
NAMING = ("given", "family", "name", "full", "family_first", "families_first", "nickname")
SEARCHED_ROWS = 60


@dataclass(frozen=True)
class Columns:
    given: int | None = None
    family: tuple[int, ...] = ()
    full: int | None = None
    families_first: int = 0  # how many family names open a full name that has no comma
    number: int | None = None
    doubled: str = (
        ""  # a heading that stands over two columns, either of which could be the child's
    )


class Heading(NamedTuple):
    row: int
    score: int  # how many of its cells are known headings
    columns: Columns


def find_heading(lines: Sequence[Line]) -> Heading | None:
    """The best row of headings near the top. A title such as "Pupils" loses to a fuller row."""
    indexes = range(min(len(lines), SEARCHED_ROWS))
    found = [heading for index in indexes if (heading := heading_at(lines, index))]
    first_full = next((heading for heading in found if heading.score > 1), None)
    widest = max(found, key=lambda heading: len(lines[heading.row].filled), default=None)
    return first_full or widest


def heading_at(lines: Sequence[Line], index: int) -> Heading | None:
    line = lines[index]
    roles = {column: role for column, cell in enumerate(line.cells) if (role := _role(cell))}
    if not any(role in NAMING for role in roles.values()):
        return None
    if len(roles) == 1 and index and _is_data(line, line.at(min(roles)), lines[index - 1]):
        return None
    below = lines[index + 1 : index + 21]
    usable = {
        column: role
        for column, role in roles.items()
        if role not in NAMING or not _holds_numbers(below, column)
    }
    if index and len(set(usable.values())) < len(usable):
        usable = _without_adults(usable, lines[index - 1]) or usable
    columns = _columns(usable, line)
    name = line.at(columns.full if columns.given is None else columns.given)
    if sum(line.at(column) == name for column in usable) > 1:
        columns = replace(columns, doubled=name)
    return Heading(index, len(roles), columns)


def _is_data(line: Line, seeming_heading: str, above: Line) -> bool:
    """Whether a row is a total, "Children, 24", or a child whose surname is Child or Last."""
    if seeming_heading.lower() in ALSO_SURNAMES and len(line.filled) == len(above.filled):
        return True
    return len(line.filled) == 2 and line.filled[1].isdigit()


def is_other_heading(line: Line) -> bool:
    """Whether a row is plainly made of headings, though none is for the child's name."""
    known = sum(_role(cell) in ("other", "number") for cell in line.filled)
    adults = sum(_role(cell) == "adult" for cell in line.filled)
    return known + adults >= 2 or (known + adults == len(line.filled) and not line.at(0).isupper())


def is_not_about_children(sheet_title: str) -> bool:
    words = set(_words(sheet_title)) - SMALL - {"list", "liste", "lista", "details"}
    return bool(words) and words <= ADULT | ASIDE


@lru_cache(maxsize=4096)
def _words(cell: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[º°ª]", " ", cell).replace("#", " no ").casefold()
    plain = re.sub(
        r"(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]", "", unicodedata.normalize("NFD", spaced)
    )
    return tuple(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain)))


def _role(cell: str) -> str | None:
    if not cell or len(cell) > 60 or cell[0] in "=+@":
        return None
    words = _words(cell)
    key = "".join(word for word in words if word not in CHILD and word not in SMALL)
    if CHILD.intersection(words) and (not key or key in COUNTERS):
        # "Child A" is somebody's stand-in for a name, but "Alumno/a" is a heading.
        return "number" if key else None if re.search(r" \w$", cell) else "full"
    for spelling in (key, re.sub(r"^(student|pupil|child)", "", key)):
        if role := next((role for role, keys in ROLES.items() if spelling in keys), None):
            return role
    named = len(words) == 1 or any(word in ROLES["name"] | ROLES["given"] for word in words)
    return "adult" if named and ADULT.intersection(words) else None


def _holds_numbers(lines: Sequence[Line], column: int) -> bool:
    cells = [cell for line in lines if (cell := line.at(column))]
    return 2 * sum(bool(re.fullmatch(r"[A-Z]?[\d.-]+", cell)) for cell in cells) > len(cells)


def _without_adults(roles: dict[int, str], above: Line) -> dict[int, str]:
    """Drops the columns under a merged cell such as "Parent", in a heading of two rows."""

    def band(column: int) -> str:
        return next((cell for cell in reversed(above.cells[: column + 1]) if cell), "")

    kept = {at: role for at, role in roles.items() if not ADULT.intersection(_words(band(at)))}
    return kept if any(role in NAMING for role in kept.values()) else {}


def _columns(roles: dict[int, str], line: Line) -> Columns:
    marked = {column for column in roles if CHILD.intersection(_words(line.at(column)))}

    def first(*wanted: str) -> int | None:
        found = [column for role in wanted for column in roles if roles[column] == role]
        return min(found, key=lambda column: column not in marked, default=None)

    given, family, name = first("given"), first("family"), first("name")
    full = first("full", "family_first", "families_first")
    whole = next((column for column in (full, name) if column in marked), None)
    if whole is not None and None not in (given, family) and not marked & {given, family}:
        given = family = None  # beside "Child's name", a bare "First name" may be a parent's
    elif given is not None and family is None and full is None:
        family = first("name") if name is not None else first("used_family")  # Nom, Prénom
    elif given is None and family is not None and name is not None:
        given = name  # Nombre, Apellidos
    if given is None and full is None and name is None:
        given = first("nickname")
    if given is not None and family is not None:
        families = tuple(at for at in (family, first("second_family")) if at is not None)
        return Columns(given, families, number=first("number"))
    full = next((column for column in (whole, full, name) if column is not None), None)
    if full is None and given is None:
        full = family
    order = (
        {"family_first": 1, "families_first": 2}.get(roles.get(full, ""), 0)
        if full is not None
        else 0
    )
    return Columns(given, (), full, order, first("number"))
