"""Telling our own pages from another site's, which a browser would send the cookie for too."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from yukon_race.settings import Settings

_USUAL_PORTS = {"http": 80, "https": 443}


def foreign_origin(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether a page of another origin made this request or opened this socket.

    Browsers name the origin of every write and socket, so a request without one is a program's.
    """
    origin = connection.headers.get("origin")
    if origin is None:
        return False
    # Where the browser vouches for it, no proxy's rewriting of Host matters.
    if connection.headers.get("sec-fetch-site") == "same-origin":
        return False
    page = _parts(origin)
    if page is None:
        return True
    # The page's own scheme stands in for ours, which TLS at an untrusted proxy hides.
    asked_for = f"{page[0]}://{connection.headers.get('host', '')}"
    return page not in (_parts(asked_for), _parts(settings.public_url or ""))


def _parts(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        if parts.hostname and parts.scheme in _USUAL_PORTS:
            return parts.scheme, parts.hostname, parts.port or _USUAL_PORTS[parts.scheme]
    except ValueError:
        pass
    return None
