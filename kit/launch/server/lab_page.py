"""A Jupyter server extension that lets JupyterLab's page show widgets in Safari before 17.4."""

from pathlib import Path
from typing import Any

from jinja2.ext import Extension

SCRIPT = Path(__file__).parent / "voila_pages" / "older_safari.js"


class _AddScript(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        script = f"<script>{SCRIPT.read_text(encoding='utf-8')}</script>"
        return source.replace("</head>", f"{script}</head>", 1)


def add_script(server: Any) -> None:
    """Add the script to JupyterLab's template. Jupyter loads `jupyterlab` before any `kit`."""
    if templates := server.web_app.settings.get("lab_jinja2_env"):
        templates.add_extension(_AddScript)


_load_jupyter_server_extension = add_script


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
