"""The teacher's page and the workshop on the site. A family's first visit fetches neither."""

import json
from html import escape
from string import Template

from kit import web
from kit.launch.site.offline import BuildFiles, script
from kit.words import LANGUAGES, say, use_language

NAMES = ("teacher", "workshop")
_KEYS = (
    *("site.page.loading", "site.page.not_loaded", "site.page.stopped", "site.page.insecure"),
    *("site.page.coming", "site.page.ready", "site.page.failed", "site.too_old", "site.retry"),
)


def shells(
    files: BuildFiles, worker: str, archives: dict[str, str], speech: dict[str, str]
) -> dict[str, str]:
    """Add the pages' files, and return each page's HTML by its folder, less the build's id."""
    words, found = {}, {}
    for language in LANGUAGES:
        with use_language(language):
            words[language] = {key: say(key) for key in _KEYS}
    for name in NAMES:
        # The workshop's printing can wait until it is asked for.
        needed = [*archives.values()][: None if name == "teacher" else 2]
        style = files.add(f"{name}.css", web.page_style(name).encode(), on_demand=True)
        facts = {"worker": worker, "speech": speech, "words": words}
        facts["files"] = [*needed, style]
        own = script("records.js", "offline.js", "python.js", "page.js")
        code = f"{web.page_script()}{{\nconst FACTS = {json.dumps(facts)};\n{own}}}\n"
        parts = {"style": style, "script": files.add(f"{name}.js", code.encode(), on_demand=True)}
        page = Template(script("page.html"))
        found[f"{name}/"] = page.safe_substitute(
            parts, role=name, title=escape(say("welcome.title"))
        )
    return found
