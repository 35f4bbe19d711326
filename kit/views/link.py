"""What `kit.link` returns."""

from html import escape

from kit.paper.addresses import qr_svg


class Link(str):
    """A link as text, which a notebook shows with its QR code."""

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        anchor = f'<a href="{escape(self)}" style="overflow-wrap: anywhere">{escape(self)}</a>'
        html = f'<div style="max-width: 280px">{qr_svg(self)}</div><p>{anchor}</p>'
        return {"text/plain": repr(self), "text/html": html}
