"""The files of the paper set that have the children's names."""

from collections.abc import Sequence

from kit.paper.classroom import certificates, name_cards, observation_sheets
from kit.paper.classroom.names import NameWriter
from kit.paper.pdf.sheets import Sheets
from kit.paper.sizes import Paper
from kit.progress.evidence import Child
from kit.words import say
from kit.words.file_names import stem

CLASS_SET = {
    "observation-sheets": observation_sheets.add_observation_sheets,
    "name-cards": name_cards.add_name_cards,
    "certificates": certificates.add_certificates,
}


def with_names(paper: Paper, children: Sequence[Child]) -> tuple[dict[str, bytes], tuple[str, ...]]:
    """Each PDF by its file's name, and the warnings."""
    files, names = {}, NameWriter()
    for name, add in CLASS_SET.items():
        sheets = Sheets(paper, say(f"paper.title.{name}"), names.fitter)
        add(sheets, children, names)
        files[file_name(name)] = sheets.finish()
    return files, tuple(names.warnings)


def file_name(name: str) -> str:
    return f"{stem(f'file.{name}')}.pdf"
