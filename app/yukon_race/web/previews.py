"""A page's title, and the card that chat apps show for a link to it."""

from html import escape
from urllib.parse import quote

from starlette.requests import Request

from yukon_race.settings import Settings

_NAME = "Yukon Race"
_PITCH = "Race your friends through the same solitaire deal. No sign-up."
_TITLES = {
    "r": "Join a race",
    "daily": "The daily deal",
}


async def head_tags(request: Request, settings: Settings) -> str:
    """The HTML for the `<head>` of the page that `request` asks for."""
    path: str = request.scope["path"]
    title = _TITLES.get(path.removeprefix("/").partition("/")[0])
    site = settings.public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}"
    card = {
        "og:type": "website",
        "og:site_name": _NAME,
        "og:title": title or _NAME,
        "og:description": _PITCH,
        "og:url": site + quote(path),
        "og:image": f"{site}/preview.png",
    }
    return "\n".join(
        [
            f"<title>{escape(f'{title} · {_NAME}' if title else _NAME)}</title>",
            f'<meta name="description" content="{escape(_PITCH)}">',
            '<meta name="twitter:card" content="summary_large_image">',
            *(f'<meta property="{name}" content="{escape(text)}">' for name, text in card.items()),
        ]
    )
