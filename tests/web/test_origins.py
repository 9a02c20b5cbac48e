import pytest
from starlette.requests import HTTPConnection

from yukon_race.settings import Settings
from yukon_race.web.origins import foreign_origin


def is_foreign(public_url=None, **headers):
    raw = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    connection = HTTPConnection({"type": "http", "headers": raw})
    return foreign_origin(connection, Settings(public_url=public_url))


@pytest.mark.parametrize(
    ("origin", "host", "foreign"),
    [
        ("http://192.168.1.5:8000", "192.168.1.5:8000", False),
        ("https://example.org", "Example.org:443", False),
        ("http://[::1]:8000", "[::1]:8000", False),
        ("https://example.org:8443", "example.org", True),
        ("https://blog.example.org", "example.org", True),
        ("https://example.org.example.net", "example.org", True),
        ("null", "example.org", True),
        ("", "", True),
        ("http://[", "example.org", True),
    ],
)
def test_an_origin_is_ours_if_it_is_the_host_asked_for(origin, host, foreign):
    assert is_foreign(origin=origin, host=host) is foreign


def test_a_program_sends_no_origin():
    assert not is_foreign(host="example.org")


def test_behind_a_proxy_that_rewrites_the_host():
    behind = {"origin": "https://example.org", "host": "127.0.0.1:8000"}
    assert is_foreign(**behind)
    assert is_foreign(**behind, sec_fetch_site="same-site")
    assert not is_foreign(**behind, sec_fetch_site="same-origin")
    assert not is_foreign("https://example.org/yukon", **behind)
