import pytest

from yukon_race.cli.welcome import directions
from yukon_race.settings import Settings

HOME_NETWORK = ["192.168.1.5"]


def test_on_loopback_it_warns_that_friends_cannot_join():
    text = directions(Settings(), "127.0.0.1", 8000, HOME_NETWORK)
    assert "http://127.0.0.1:8000/" in text
    assert "--host 0.0.0.0" in text
    assert "█" not in text


@pytest.mark.parametrize("host", ["0.0.0.0", "192.168.1.5"])
def test_on_the_network_it_gives_the_address_and_a_qr_code(host):
    text = directions(Settings(), host, 8123, HOME_NETWORK)
    assert "network join at http://192.168.1.5:8123/" in text
    assert "█" in text
    assert "0.0.0.0" not in text


def test_a_public_url_is_the_one_to_share():
    text = directions(Settings(public_url="https://example.org/y"), "::1", 8000, HOME_NETWORK)
    assert "is at http://[::1]:8000/y/" in text
    assert "Friends join at https://example.org/y/" in text


def test_with_no_network_it_says_so():
    assert "no network" in directions(Settings(), "0.0.0.0", 8000, [])
