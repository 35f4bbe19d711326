"""What `kit.link` returns."""

from html import escape

from kit.paper.addresses import qr_svg


class Link(str):
    """A link as text, which a notebook shows with its QR code."""

    def _repr_html_(self) -> str:
        anchor = f'<a href="{escape(self)}" style="overflow-wrap: anywhere">{escape(self)}</a>'
        return f'<div style="max-width: 280px">{qr_svg(self)}</div><p>{anchor}</p>'
