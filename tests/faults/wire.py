"""A TCP relay between two loopback ports, on which a network's faults can be staged."""

import asyncio
from contextlib import suppress

from tests.support.stores import free_port


class Wire:
    """Connect to `port` to reach `target_port`. Faults hit the connections open at the time."""

    def __init__(self, target_port):
        self.port = free_port()
        self.target_port = target_port
        self.delay_s = 0
        self._links = {}  # Each relaying task, with its client's and its target's writer.
        self._muted = set()

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()
        await asyncio.gather(*self._links)

    def cut(self):
        """Drop every connection, with whatever was on its way."""
        for writers in self._links.values():
            for writer in writers:
                writer.transport.abort()

    def lose_answers(self):
        """Requests still arrive, but their answers vanish: the sender cannot know the outcome."""
        self._muted.update(client for client, _ in self._links.values())

    def half_close(self, toward):
        """End one direction, that to the "client" or to the "target", and leave the other open."""
        for client, target in self._links.values():
            writer = client if toward == "client" else target
            self._muted.add(writer)
            with suppress(OSError, RuntimeError):
                writer.write_eof()

    async def _relay(self, from_client, to_client):
        try:
            from_target, to_target = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            to_client.transport.abort()
            return
        self._links[asyncio.current_task()] = (to_client, to_target)
        try:
            if self._listener.is_serving():
                await asyncio.gather(
                    self._carry(from_client, to_target), self._carry(from_target, to_client)
                )
        finally:
            to_client.close()
            to_target.close()
            self._muted -= {to_client, to_target}
            del self._links[asyncio.current_task()]

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if self.delay_s:
                    await asyncio.sleep(self.delay_s)
                if writer not in self._muted and not writer.is_closing():
                    writer.write(data)
        writer.close()
