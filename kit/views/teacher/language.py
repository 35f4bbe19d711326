"""The widget with which the teacher chooses a language."""

import anywidget
import traitlets

from kit import web
from kit.views.parts.sources import source
from kit.words import LANGUAGES


class LanguageChoice(anywidget.AnyWidget):
    """Lists the languages. It sends `preferred` when shown, and `chosen` on a choice."""

    _esm = web.read("storage.js") + web.read("languages.js") + source("teacher/language.js")
    language = traitlets.Unicode().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    languages = traitlets.Tuple(default_value=LANGUAGES).tag(sync=True)
