"""Which language a request is answered in."""

from tornado.web import RequestHandler

from kit.words import ENGLISH, closest_language


def asked_language(handler: RequestHandler) -> str | None:
    """Return the command's language, or else the link's."""
    link = handler.get_query_argument("language", None)
    return closest_language([handler.settings.get("kit_language"), link])


def page_language(handler: RequestHandler) -> str:
    """Return the language that was asked for, or else the browser's."""
    accepted = handler.request.headers.get("Accept-Language", "").split(",")
    browsers = closest_language([tag.partition(";")[0] for tag in accepted])
    return asked_language(handler) or browsers or ENGLISH
