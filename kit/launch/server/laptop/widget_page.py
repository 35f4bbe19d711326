"""The page around a widget: Voilà renders it once, and each visitor gets it with a kernel."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any

from nbformat import v4
from tornado import web
from voila import __version__ as voila_version
from voila.exporter import VoilaExporter
from voila.utils import get_page_config

from kit.launch.server.laptop import pictures
from kit.launch.server.laptop.kernel_handlers import set_key_cookie
from kit.launch.server.laptop.kernel_pool import KernelPool
from kit.launch.server.laptop.kernels import PAGE_WIDGET
from kit.launch.server.laptop.plain_pages import Page
from kit.launch.server.voila_settings import NO_MATHJAX
from kit.words import say, use_language

#: Voilà's scripts keep their names from one release to the next, so their folder has its number.
STATIC_URL = f"/voila/static/{voila_version}"
OLD_KEY_COOKIE = "kit123-old-key"
_KERNEL_ID, _KEY = "KIT123-KERNEL-ID", "KIT123-KEY"


@dataclass(frozen=True)
class WidgetRoute:
    """The function that a path shows, such as `kit.menu`, and the pool of its kernels."""

    function: str
    pool: KernelPool
    #: A board reads its link for itself, which lets it be built beforehand.
    reads_link: bool = False


def call(function: str, language: str | None) -> str:
    """Return the code that builds a page's widget."""
    return f"kit.{function}(language={language!r})" if language else f"kit.{function}()"


class WidgetPage(Page):
    """Gives the visitor a kernel and its page, or says that the server is full."""

    def initialize(self, route: WidgetRoute) -> None:
        self._route = route

    @web.authenticated
    async def get(self) -> None:
        route, voila = self._route, self.settings["voila"]
        language = self.settings["kit_language"] if route.reads_link else self.asked_language
        if old_key := self.get_cookie(OLD_KEY_COOKIE, ""):
            self.clear_cookie(OLD_KEY_COOKIE)
        kernel = route.pool.take(call(route.function, language), old_key)
        if kernel is None:
            self.set_status(503)
            return self.show("full", limit=route.pool.limit, cookie=OLD_KEY_COOKIE)
        set_key_cookie(self, kernel)
        pages = self.settings.setdefault("kit_rendered", {})
        if self.language not in pages:
            pages[self.language] = await _render(voila, self.language)
        self.write(
            pages[self.language].replace(_KERNEL_ID, kernel.kernel_id).replace(_KEY, kernel.key)
        )
        return None


async def _render(voila: Any, language: str) -> str:
    view = {"model_id": PAGE_WIDGET, "version_major": 2, "version_minor": 0}
    output = v4.new_output("display_data", {"application/vnd.jupyter.widget-view+json": view})
    with use_language(language):
        words = {
            "loading": say("serve.loading"),
            "again": pictures.button("again", say("serve.again")),
        }
        notebook = v4.new_notebook(
            cells=[v4.new_code_cell(outputs=[output])], metadata={"title": say("welcome.title")}
        )

    async def cells(*_: object) -> AsyncIterator[Any]:
        yield notebook.cells[0]

    exporter = VoilaExporter(
        template_paths=voila.template_paths,
        template_name="lab",
        template_file="served.html.j2",
        base_url="/",
        show_margins=False,
        exclude_input=True,
        exclude_input_prompt=True,
        exclude_output_prompt=True,
    )
    page_config = get_page_config("/", voila.app.settings, voila.log, voila.voila_configuration)
    page_config |= {"fullStaticUrl": STATIC_URL, "jupyterLabTheme": "light"} | NO_MATHJAX
    extensions = page_config["federated_extensions"]
    entries = [f"/voila/labextensions/{each['name']}/{each['load']}" for each in extensions]
    scripts = {"bundles": voila.bundles, "entries": entries}
    pieces = exporter.generate_from_notebook_node(
        notebook,
        resources={"base_url": "/", "theme": "light", "language_code": language},
        page_config=page_config,
        extra_context={
            "frontend": "voila",
            "main_js": "voila.js",
            "kernel_start": lambda _: _KERNEL_ID,
            "cell_generator": cells,
            "kit": {"kernel_id": _KERNEL_ID, "key": _KEY, **scripts, **words},
        },
    )
    return "".join([piece async for piece, _ in pieces])
