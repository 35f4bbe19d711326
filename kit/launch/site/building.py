"""The steps of a build. The user's folder is touched only when all else has worked."""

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
    with TemporaryDirectory(prefix="kit123-") as temporary:
        site, work = Path(temporary, "site"), Path(temporary, "work")
        lite.write(site / "lite", work, pyodide, wheels)
        python = library.prepare(pyodide, wheels, fonts, work / "board")
        speech = front.write(site, python)
        lite.add_script(site / "lite", speech)
        paper_page.write(site / "paper")
        notices.write(site, python, wheels, fonts)
        size = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
        install(site, folder)
    print(say("site.built", folder=folder, megabytes=round(size / 1e6)))
