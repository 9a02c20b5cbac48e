"""Declaring an endpoint once, for both its route and its entry in the OpenAPI document.

An endpoint is a typed function, whose docstring describes it. It is given what it names:

    call: Call              the request and the services
    player: Person          the caller, or else 401
    viewer: Person | None   the caller, if there is one
    body: SomeStruct        the JSON body
    query: SomeStruct       the query string
    anything else           that parameter of the path

It returns a Struct, which is sent as JSON, or None for 204. To refuse, it raises Refused.
"""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import Any, TypeVar, get_type_hints

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .call import Call

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Endpoint:
    def __init__(
        self, method: str, path: str, status: int, handler: Callable[..., Awaitable[Any]]
    ) -> None:
        self.method, self.path, self.handler = method, path, handler
        self.wants = get_type_hints(handler, include_extras=True)
        answer = self.wants.pop("return")
        self.answer = None if answer is type(None) else answer
        self.status = status if self.answer else 204

    async def respond(self, request: Request) -> Response:
        call = Call(request)
        call.check_origin()
        given = {name: await _argument(call, name, shape) for name, shape in self.wants.items()}
        answer = await self.handler(**given)
        body = b"" if answer is None else msgspec.json.encode(answer)
        status, headers = self.status, {"cache-control": "no-store", **call.headers}
        if self.method == "GET":
            # Made from the answer itself, so it holds on whichever server is asked next.
            etag = f'"{blake2b(body, digest_size=12).hexdigest()}"'
            headers |= {"etag": etag, "cache-control": "private, no-cache"}
            if etag in request.headers.get("if-none-match", ""):
                status, body = 304, b""
        return Response(
            body, status, headers, "application/json" if body else None, call.afterwards
        )


async def _argument(call: Call, name: str, shape: Any) -> Any:
    match name:
        case "call":
            return call
        case "player":
            return await call.player()
        case "viewer":
            return await call.viewer()
        case "body":
            return await call.body(shape)
        case "query":
            return call.query(shape)
    return call.path(name, shape)


@dataclass
class Section:
    """The endpoints of one subject."""

    title: str
    endpoints: list[Endpoint] = field(default_factory=list)

    def get(self, path: str) -> Callable[[Handler], Handler]:
        return self._add("GET", path)

    def post(self, path: str, status: int = 200) -> Callable[[Handler], Handler]:
        return self._add("POST", path, status)

    def patch(self, path: str) -> Callable[[Handler], Handler]:
        return self._add("PATCH", path)

    def delete(self, path: str) -> Callable[[Handler], Handler]:
        return self._add("DELETE", path)

    def _add(self, method: str, path: str, status: int = 200) -> Callable[[Handler], Handler]:
        def add(handler: Handler) -> Handler:
            self.endpoints.append(Endpoint(method, path, status, handler))
            return handler

        return add


def routes_of(sections: Iterable[Section]) -> list[Route]:
    """One route for each path, so that a 405 names all the methods that it takes."""
    paths: dict[str, dict[str, Endpoint]] = {}
    for section in sections:
        for endpoint in section.endpoints:
            paths.setdefault(endpoint.path, {})[endpoint.method] = endpoint
    return [_route(path, by_method) for path, by_method in paths.items()]


def _route(path: str, by_method: dict[str, Endpoint]) -> Route:
    async def respond(request: Request) -> Response:
        return await by_method["GET" if request.method == "HEAD" else request.method].respond(
            request
        )

    return Route(path, respond, methods=list(by_method))
