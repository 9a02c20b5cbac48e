"""The tests' own stand-in for a chat or a push service."""

import socket

import httpx2

from tests.support.chat import Chat


def test_a_caller_that_has_yet_to_speak_holds_up_neither_another_nor_the_end():
    with socket.socket() as silent, Chat() as chat:
        silent.connect(("127.0.0.1", httpx2.URL(chat.url).port))
        assert httpx2.post(chat.url, json={"text": "Hi"}, trust_env=False).is_success
