"""The widget that runs the workshop's script in the browser, and carries its styles."""

import anywidget
import traitlets

from kit.views.parts.sources import source


class Script(anywidget.AnyWidget):
    _esm = source("workshop/script.js")
    _css = source("workshop/workshop.css")
    status = traitlets.Unicode().tag(sync=True)  # for a screen reader
    language = traitlets.Unicode().tag(sync=True)
