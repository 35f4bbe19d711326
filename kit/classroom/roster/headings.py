"""Finds the row of headings, and what each column under it holds.

A heading must match whole. So "Parent's first name" and "Nom de l'enseignant" match nothing.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from kit.classroom.roster import names
from kit.classroom.roster.pupil import Doubt, Line, Use, Uses


def _set(phrases: str) -> frozenset[str]:
    return frozenset(phrases.split())


# Lower case, with no accents, spaces or small words. The tilde stays, since Nina is a name.
CHILD = _set("""student students pupil pupils child childs children childrens learner learners kid
    kids eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado estudiante estudiantes
    niño niña niños niñas""")
SMALL = _set("s a as o e of the and de du des d l la le del el y et legal official required")
KINDS = {
    "given": _set("""first firstname firstnames fname given givenname givennames forename forenames
        christianname prenom prenoms prenom1 1erprenom premierprenom prenomusuel primernombre
        nombre1 nombrepila vorname"""),
    "nickname": _set("preferredname preferredfirstname preferredforename knownas nickname"),
    "family": _set("""last lastname lastnames lname surname surnames familyname nomfamille
        nomnaissance nompatronymique apellido apellidos apellido1 1apellido 1erapellido
        primerapellido apellidopaterno paterno nachname"""),
    "used_family": _set("nomusage preferredsurname preferredlastname"),
    "second_family": _set(
        "apellido2 2apellido 2doapellido segundoapellido materno apellidomaterno"
    ),
    "middle": _set("middle middlename middlenames nombre2 segundonombre prenom2 2emeprenom"),
    "name": _set("name names nom noms nombre nombres"),
    "whole": _set("""fullname fullnames displayname nomcomplet nombrecompleto firstlast
        firstlastname namefirstlast firstnamelastname firstnamesurname forenamesurname namesurname
        prenomnom nombreapellido nombreapellidos nombresapellidos"""),
    "family_first": _set("""lastfirst lastfirstname lastnamefirstname namelastfirst lastfirstmiddle
        lastfirstm surnameforename surnamefirstname surnamename sortablename nomprenom nomprenoms
        nomsprenoms"""),
    "families_first": _set("apellidosnombre apellidosnombres apellidonombre apellidonombres"),
    "boys_or_girls": _set("boys girls garcons filles chicos chicas niños niñas"),
    "number": _set("""id idnumber upn uln ine nia nie nre curp matricule matricula identifiant sisid
        localid stateid sourcedid admissionnumber admissionno admno adno expediente nexpediente
        noexpediente"""),
    "status": _set("""role roles rol type usertype tipo tipousuario profil perfil fonction status
        statut estado enrolmentstatus enrollmentstatus enrollstatus active actif activo enrolled
        onroll"""),
    "group": _set("""class classname classe clase group groupe grupo room homeroom form reg reggroup
        section enrollment tutorgroup formtutorgroup"""),
    "grade": _set("grade gradelevel year yeargroup ncyear curso grado niveau nivel"),
    "vague": _set("no n num number numero date fecha school ecole colegio notes comments"),
    "export": _set("onboard surplateau entablero"),  # which only the kit's own export has
    "detail": _set("""age edad dob birth birthdate birthday naissance nacimiento gender sex sexe
        sexo genre genero email mail courriel correo phone telephone telefono address adresse
        direccion allergies username"""),
}
WHOLE_USES: dict[str, Use] = {"family_first": "family_first", "families_first": "families_first"}
NAMING = _set("child name whole family_first families_first given family nickname boys_or_girls")
COUNTERS = _set("number no n num numero code codigo")  # an id only when it is said to be a child's
ADULT = _set("""teacher teachers staff parent parents guardian guardians mother father carer contact
    contacts emergency aide assistant administrator admin coach enseignant enseignante enseignants
    professeur professeurs personnel responsable responsables mere pere profesor profesora
    profesores maestro maestra docente docentes tutor tutora tutores padre padres madre""")
GONE = _set("""tobedeleted deleted inactive left leaver withdrawn former transferred archived
    unenrolled dropped exited graduated inactif radie radiee sorti sortie parti partie baja inactivo
    inactiva retirado retirada""")
NO = _set("no n non false faux falso")
PRESENT = _set("yes y oui si true active actif activo enrolled current inscrit matriculado")
ASIDE = _set("""notes instructions readme help info summary pairs notice aide notas instrucciones
    leavers waiting waitlist attente espera""")
NAME_WORDS = KINDS["name"] | KINDS["given"] | KINDS["family"]
ALSO_NAMES = CHILD | _set("nom first last given")
SEARCHED_ROWS = 60


def find_heading(lines: Sequence[Line]) -> int | None:
    """The index of the heading: a row near the top that heads a column of names.

    A word that could be a child's name or role is a heading only with no child above it.
    """
    named = [
        at for at, line in enumerate(lines[:SEARCHED_ROWS]) if NAMING & {*_kinds(line).values()}
    ]
    named = [at for at in named if not _holds_a_role(lines, at)]
    sure = next((at for at in named if _is_sure(lines[at])), None)
    possible = [at for at in named if at == sure or _is_above_the_data(lines, at)]
    # A title such as "Pupils" loses to a fuller row.
    return max(possible, key=lambda at: len(_kinds(lines[at])), default=None)


def _is_sure(line: Line) -> bool:
    """Whether a row is a heading wherever it stands."""
    kinds = _kinds(line)
    plain = [
        at for at in kinds if kinds[at] != "adult" and line.at(at).casefold() not in ALSO_NAMES
    ]
    return len(plain) > 1 or len(kinds) == len(line.filled) > 1


def could_be_a_child(line: Line) -> bool:
    """Whether every known heading in a row is also a name, as Niño and Nom are."""
    naming = [at for at, kind in _kinds(line).items() if kind in NAMING]
    return not _is_sure(line) and all(line.at(at).casefold() in ALSO_NAMES for at in naming)


def is_other_heading(line: Line) -> bool:
    """Whether a row is plainly made of headings, though none is for the child's name."""
    return len(_kinds(line)) > 1


def is_not_about_children(title: str) -> bool:
    """Whether a sheet or a class is called "Staff", "Waiting list" or the like."""
    words = set(_words(title[:60])) - SMALL - {"list", "liste", "lista", "details"}
    return bool(words) and words <= ADULT | ASIDE


def are_statuses(cells: Sequence[str]) -> bool:
    """Whether a column with no heading says who is a pupil."""
    known = (_is_a_status(cell) or cell.casefold() == "active" for cell in cells)
    return 2 * sum(known) > len(cells)


def is_a_pupils(status: str) -> bool | None:
    """Whether a role or a status is a pupil's, or None if the words are not known."""
    words = set(_words(status[:60]))
    if words <= CHILD | PRESENT | SMALL:
        return True
    return False if words & ADULT or words <= GONE | NO else None


def says_gone(note: str) -> bool:
    """Whether a note says only that a child has left, as "left-handed" does not."""
    words = set(_words(note[:60]))
    return bool(words) and words <= GONE


def is_label(cell: str) -> bool:
    """Whether a cell is such as "Teacher: Mrs Hall", and not a name with a note."""
    before, colon, _ = cell.partition(":")
    return bool(colon and (_kind(before.strip()) or ADULT.intersection(_words(before[:60]))))


def about(heading: str) -> str:
    """What a heading tells of a column that is not used: a kind, "naming" or nothing."""
    words, kind = set(_words(heading[:60])), _kind(heading)
    if words & ADULT:
        return "adult"
    if not kind and words & KINDS["detail"]:
        return "detail"
    if kind in ("family", "second_family") or (not kind and words & NAME_WORDS):
        return "naming"
    return kind or ""


def uses(lines: Sequence[Line], heading: int) -> tuple[Uses, Doubt | None]:
    """What the columns under a heading hold."""
    line, below = lines[heading], lines[heading + 1 : heading + 21]
    kinds = {
        column: kind
        for column, kind in _kinds(line).items()
        if kind not in NAMING or not _holds_numbers(below, column)
    }
    others: Uses = {at: "status" for at, kind in kinds.items() if kind == "status"}
    if heading and len(set(kinds.values())) < len(kinds):
        childs = _without_adults(kinds, lines[heading - 1])
        kinds, others = childs, others | dict.fromkeys(kinds.keys() - childs, "none")
    group, grade = _first(kinds, line, "group"), _first(kinds, line, "grade")
    if group is not None and grade is not None and _are_letters(below, group):
        others[grade] = "group"  # class A of grade 1 is not class A of grade 2
    for use in ("number", "group"):
        if (column := _first(kinds, line, use)) is not None:
            others[column] = use
    found = _name_columns(kinds, line)
    if not found:
        return others, Doubt("no_column", line.number)
    if any([line.at(other) for other in kinds].count(line.at(at)) > 1 for at in found):
        return others, Doubt("twice", line.number)
    return found | others, None


def _are_letters(lines: Sequence[Line], column: int) -> bool:
    cells = [cell for line in lines if (cell := line.at(column))]
    return 2 * sum(len(cell) == 1 and cell.isalpha() for cell in cells) > len(cells)


def _holds_a_role(lines: Sequence[Line], index: int) -> bool:
    """Whether a row says "Student" in a column of roles."""
    near = lines[max(index - 10, 0) : index + 10]
    columns = [column for column, kind in _kinds(lines[index]).items() if kind == "child"]
    cells = (
        [row.at(at) for row in near if row is not lines[index] and row.at(at)] for at in columns
    )
    return any(2 * sum(map(_is_a_status, each)) > len(each) for each in cells)


def _is_a_status(cell: str) -> bool:
    return _kind(cell) in ("child", "adult") or not GONE.isdisjoint(_words(cell[:60]))


def _is_above_the_data(lines: Sequence[Line], index: int) -> bool:
    line = lines[index]
    if {*_kinds(line).values()} == {"boys_or_girls"} or line.filled[0].endswith(":"):
        return False  # a label for a part of the list
    if len(line.filled) > 1 and names.is_remark(line.filled):
        return False  # "Children, 24"
    widths = sorted(len(row.filled) for row in lines[index : index + 20])
    usual = min(len(line.filled), widths[len(widths) // 2])
    unknown = sum(
        len(row.filled) >= usual and not names.is_title(row.filled) for row in lines[:index]
    )
    # A class may be called anything, so one line is allowed above a word that is nobody's name.
    return unknown <= (0 if could_be_a_child(line) else 1)


def _first(kinds: dict[int, str], line: Line, *wanted: str) -> int | None:
    """The first column of the first wanted kind, preferring one that is said to be the child's."""
    found = [column for kind in wanted for column in kinds if kinds[column] == kind]
    return min(found, key=lambda column: not _is_the_childs(line, column), default=None)


def _is_the_childs(line: Line, column: int | None) -> bool:
    return not CHILD.isdisjoint(_words(line.at(column)))


def _name_columns(kinds: dict[int, str], line: Line) -> Uses:
    given, family, name = (_first(kinds, line, kind) for kind in ("given", "family", "name"))
    whole = _first(kinds, line, "whole", "family_first", "families_first", "child")
    childs = next((column for column in (whole, name) if _is_the_childs(line, column)), None)
    bare = not (_is_the_childs(line, given) or _is_the_childs(line, family))
    if childs is not None and None not in (given, family) and bare:
        given = family = None  # beside "Child's name", a bare "First name" may be a parent's
    elif given is not None and family is None and whole is None:
        family = _first(kinds, line, "name", "used_family")  # Nom, Prénom
    elif given is None and family is not None:
        given = name  # Nombre, Apellidos
    if given is None and whole is None and name is None:
        given = _first(kinds, line, "nickname")
    chosen: dict[int | None, Use] = {given: "given"}
    if given is not None and family is not None:
        chosen |= {family: "family", _first(kinds, line, "second_family"): "family"}
    elif (at := next((at for at in (childs, whole, name) if at is not None), None)) is not None:
        chosen[at] = WHOLE_USES.get(kinds[at], "whole")
    found = {column: use for column, use in chosen.items() if column is not None}
    return found or {at: "whole" for at, kind in kinds.items() if kind == "boys_or_girls"}


def _kinds(line: Line) -> dict[int, str]:
    return {column: kind for column, cell in enumerate(line.cells) if (kind := _kind(cell))}


def _kind(cell: str) -> str | None:
    if not cell or len(cell) > 60 or cell[0] in "=+@":
        return None
    words = _words(cell)
    if "".join(words) in KINDS["boys_or_girls"]:
        return "boys_or_girls"
    key = "".join(word for word in words if word not in CHILD and word not in SMALL)
    if CHILD.intersection(words) and (not key or key in COUNTERS):
        # "Child A" is somebody's stand-in for a name, but "Alumno/a" is a heading.
        return "number" if key else None if re.search(r" \w$", cell) else "child"
    for spelling in (key, re.sub(r"^(student|pupil|child)", "", key)):
        if kind := next((kind for kind, keys in KINDS.items() if spelling in keys), None):
            return kind
    if ADULT.intersection(words):
        named = len(words) == 1 or not (KINDS["name"] | KINDS["given"]).isdisjoint(words)
        return "adult" if named else None
    before, _, inside = cell.rpartition("(")  # "Full name (as on the register)"
    kind = _kind(before.strip())
    return "family_first" if kind in NAMING and _kind(inside) == "family_first" else kind


@lru_cache(maxsize=4096)
def _words(cell: str) -> tuple[str, ...]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[º°ª]", " ", cell).replace("#", " no ").casefold()
    plain = re.sub(
        r"(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]", "", unicodedata.normalize("NFD", spaced)
    )
    return tuple(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain)))


def _holds_numbers(lines: Sequence[Line], column: int) -> bool:
    cells = [cell for line in lines if (cell := line.at(column)) and cell != "0"]
    return 2 * sum(bool(re.fullmatch(r"[A-Z]?[\d.-]+", cell)) for cell in cells) > len(cells)


def _without_adults(kinds: dict[int, str], above: Line) -> dict[int, str]:
    """Drops the columns under a merged cell such as "Parent", in a heading of two rows."""

    def band(column: int) -> str:
        return next((cell for cell in reversed(above.cells[: column + 1]) if cell), "")

    kept = {at: kind for at, kind in kinds.items() if not ADULT.intersection(_words(band(at)))}
    return kept if NAMING & {*kept.values()} else kinds
