"""The faults. Each breaks one part for about `lasting_s`, then puts it back."""

import asyncio
import signal
from collections.abc import Callable
from typing import NamedTuple

from tests.faults.cluster import revive


async def kill_server(server, lasting_s):
    await asyncio.to_thread(server.kill)
    await revive(server)


async def restart_server(server, lasting_s):
    await asyncio.to_thread(server.stop)
    await revive(server)


async def freeze(daemon, lasting_s):
    daemon.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(lasting_s)
    daemon.process.send_signal(signal.SIGCONT)


async def kill_store(store, lasting_s):
    await asyncio.to_thread(store.kill)
    await asyncio.sleep(lasting_s)
    await asyncio.to_thread(store.start)


async def stop_store(store, lasting_s):
    await asyncio.to_thread(store.stop)
    await asyncio.sleep(lasting_s)
    await asyncio.to_thread(store.start)


async def cut(wire, lasting_s):
    wire.cut()


async def delay(wire, lasting_s):
    wire.delay_s = lasting_s / 4
    await asyncio.sleep(lasting_s)
    wire.delay_s = 0


async def lose_answers(wire, lasting_s):
    wire.lose_answers()
    await asyncio.sleep(lasting_s)
    wire.cut()


async def half_close(wire, lasting_s):
    wire.half_close("client" if lasting_s < 1 else "target")


class Fault(NamedTuple):
    strike: Callable
    parts: Callable  # Of a cluster, the parts that it may strike.


_WIRES = {
    "the players' link": lambda cluster: cluster.to_servers,
    "the link to Redis": lambda cluster: cluster.to_redis,
    "the link to Postgres": lambda cluster: [cluster.to_postgres],
}
_ON_WIRES = {"cut": cut, "delay": delay, "lose answers on": lose_answers, "half-close": half_close}

FAULTS = {
    "kill a server": Fault(kill_server, lambda cluster: cluster.servers),
    "restart a server": Fault(restart_server, lambda cluster: cluster.servers),
    "freeze a server": Fault(freeze, lambda cluster: cluster.servers),
    "kill Redis": Fault(kill_store, lambda cluster: [cluster.redis]),
    "stop Redis": Fault(stop_store, lambda cluster: [cluster.redis]),
    "freeze Redis": Fault(freeze, lambda cluster: [cluster.redis]),
    "kill Postgres": Fault(kill_store, lambda cluster: [cluster.postgres]),
    "stop Postgres": Fault(stop_store, lambda cluster: [cluster.postgres]),
    **{
        f"{verb} {link}": Fault(strike, wires)
        for link, wires in _WIRES.items()
        for verb, strike in _ON_WIRES.items()
    },
}
