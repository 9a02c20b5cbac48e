import pytest

from tests.support.openapi import check_answer


@pytest.fixture
def serve(serve):
    """Every answer in these tests is also held to the OpenAPI document."""

    async def serve_checked(**settings):
        server = await serve(**settings)
        server.http.event_hooks["response"].append(check_answer)
        return server

    return serve_checked
