"""The steps of a build. The user's folder is touched only when all else has worked."""

from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from pathlib import Path
from tempfile import TemporaryDirectory

from kit.launch.site import downloads, front, library, lite, notices, paper_page
from kit.launch.site.folder import earlier_build, install
from kit.words import say


def build(folder: Path) -> None:
    """Build the site in `folder`, or raise `SiteError`."""
    lite.check_installed()
    earlier_build(folder)  # a folder that will be refused is refused at once
    cache = downloads.cache_folder()
    pyodide, wheels = downloads.pyodide(cache), downloads.wheels(cache)
    fonts = downloads.fonts(cache)
    print(say("site.building"), flush=True)
    with TemporaryDirectory(prefix="kit123-") as temporary, ThreadPoolExecutor(1) as beside:
        site, work = Path(temporary, "site"), Path(temporary, "work")
        lite.write(site / "lite", work, pyodide, wheels)
        # Node.js compiles while Python draws the PDFs. The context holds the language.
        preparing = beside.submit(
            copy_context().run, library.prepare, pyodide, wheels, fonts, work / "board"
        )
        paper_page.write(site / "paper")
        python = preparing.result()
        speech = front.write(site, python)
        lite.add_script(site / "lite", speech)
        notices.write(site, python, wheels, fonts)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        install(site, folder)
    print(say("site.built", folder=folder, megabytes=round(size / 1e6)))
