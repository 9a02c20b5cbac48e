"""Holding real answers to the OpenAPI document."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator, Registry

from yukon_race.web.api import SECTIONS
from yukon_race.web.api.openapi import openapi_document

DOCUMENT = json.loads(json.dumps(openapi_document(SECTIONS)))
OPERATIONS = {(m.upper(), path) for path, methods in DOCUMENT["paths"].items() for m in methods}
# The document leaves room for later fields, but today's answers must have none that it lacks.
_CLOSED = {
    name: {**schema, "additionalProperties": False}
    for name, schema in DOCUMENT["components"]["schemas"].items()
}
_BASE = "urn:yukon-race:api"
_COMPONENTS = Registry([(_BASE, {"components": {"schemas": _CLOSED}})])
_PATTERNS = {path: re.compile(re.sub(r"{\w+}", "[^/]+", path) + "$") for _, path in OPERATIONS}


def operation_of(request):
    asked = request.url.path
    for method, path in OPERATIONS:
        if method == request.method and _PATTERNS[path].search(asked):
            return method, path
    return None


def _content(method, path, status):
    responses = DOCUMENT["paths"][path][method.lower()]["responses"]
    assert str(status) in responses or status >= 400, (
        f"{method} {path} is not said to give {status}"
    )
    return responses.get(str(status), responses["default"]).get("content")


@cache
def _validator(schema):
    """Given as JSON, so that the routes that answer alike share one."""
    absolute = json.loads(schema.replace('"#/', f'"{_BASE}#/'))
    return Draft202012Validator(absolute, registry=_COMPONENTS)


async def check_answer(answer):
    """An httpx response hook, which fails on an answer that the document does not describe."""
    if operation := operation_of(answer.request):
        await answer.aread()
        if content := _content(*operation, answer.status_code):
            assert answer.headers["content-type"].partition(";")[0] in content
            if "application/json" in content:
                schema = json.dumps(content["application/json"]["schema"])
                _validator(schema).validate(answer.json())
        else:
            assert answer.content == b""
