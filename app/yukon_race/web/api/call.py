"""One request to the API: who makes it, what it says, and what is added to its answer."""

import asyncio
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

import msgspec
from starlette.background import BackgroundTasks
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from yukon_race.reasons import Reason
from yukon_race.services import Services
from yukon_race.settings import Settings
from yukon_race.web.origins import foreign_origin

from .credentials import Credential, cookie_to_set, uses_cookie
from .user_agents import device_label

MAX_BODY_BYTES = 16 * 1024
_BODY_TIMEOUT_S = 20
_MAX_DETAIL = 280  # An error's detail is cut short, since it may quote what was sent.
_COOKIE_LIFE_S = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def site_of(request: Request, settings: Settings) -> str:
    """The site's address, for a link that leaves it."""
    return settings.public_url or f"{request.scope['scheme']}://{request.headers.get('host', '')}"


def address_of(connection: HTTPConnection) -> str:
    """Return the address that limits count. In IPv6 that is the /64, which one household has."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


class Call:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.services: Services = request.state.services
        self.settings: Settings = request.app.state.settings
        self.credential: Credential | None = None  # The one that the caller is known by.
        self.headers: dict[str, str] = {}
        self.afterwards = BackgroundTasks()

    @property
    def address(self) -> str:
        return address_of(self.request)

    @property
    def device(self) -> str:
        return device_label(self.request.headers.get("user-agent", ""))

    @property
    def by_cookie(self) -> bool:
        return uses_cookie(self.request)

    @property
    def token(self) -> str:
        return self.credential.token if self.credential else ""

    def check_origin(self) -> None:
        """Refuse another site's page, which may neither write with our cookie nor replace it."""
        writes = self.request.method not in ("GET", "HEAD")
        if writes and self.by_cookie and foreign_origin(self.request, self.settings):
            raise Reason.FOREIGN_REQUEST.refusal()

    async def body(self, shape: type) -> Any:
        """The JSON body as `shape`. An empty body counts as `{}`."""
        try:
            return msgspec.json.decode(await self._read() or b"{}", type=shape)
        except msgspec.ValidationError as error:
            raise Reason.BODY_WRONG.refusal(detail=str(error)[:_MAX_DETAIL]) from None
        except (ValueError, RecursionError):
            raise Reason.BODY_NOT_JSON.refusal() from None

    async def _read(self) -> bytes:
        body = b""
        try:
            async with asyncio.timeout(_BODY_TIMEOUT_S):
                async for chunk in self.request.stream():
                    body += chunk
                    if len(body) > MAX_BODY_BYTES:
                        raise Reason.BODY_TOO_LARGE.refusal(most=MAX_BODY_BYTES)
        except (ClientDisconnect, TimeoutError):
            raise Reason.BODY_CUT_SHORT.refusal() from None
        return body.strip()

    def query(self, shape: type) -> Any:
        """The query string as `shape`. A parameter left blank counts as left out."""
        given = {name: text for name, text in self.request.query_params.items() if text.strip()}
        if any("\0" in text for text in given.values()):
            raise Reason.QUERY_HAS_NULL.refusal()
        try:
            return msgspec.convert(given, shape, strict=False)
        except msgspec.ValidationError as error:
            raise Reason.QUERY_WRONG.refusal(detail=str(error)[:_MAX_DETAIL]) from None

    def path(self, name: str, shape: type) -> Any:
        text = self.request.path_params[name]
        try:
            if text.isprintable():
                return msgspec.convert(text, shape, strict=False)
        except msgspec.ValidationError:
            pass
        raise Reason.BAD_PATH.refusal(part=name.removesuffix("_id"))

    def set_cookie(self, token: str | None) -> None:
        """Have the browser keep this token, or with None forget the one it has."""
        carrier = Response()
        carrier.set_cookie(
            cookie_to_set(self.request, self.credential),
            token or "",
            max_age=_COOKIE_LIFE_S if token else 0,
            path=self.settings.base_path or "/",
            secure=self.request.url.scheme == "https",
            httponly=True,
            samesite="lax",
        )
        self.headers["set-cookie"] = carrier.headers["set-cookie"]
