"""A server with its commit order broken, to show that the harness notices.

`python -m tests.faults.sabotage serve` acknowledges each move half a second before storing it.
"""

import asyncio
import sys

from yukon_race.cli import main
from yukon_race.store.live.redis.store import RedisStore

honest_append = RedisStore.append


def acknowledge_first(store, commit):
    loop = asyncio.get_running_loop()
    loop.call_later(0.5, honest_append, store, commit)
    outcome = loop.create_future()
    outcome.set_result("stored")
    return outcome


if __name__ == "__main__":
    RedisStore.append = acknowledge_first
    sys.exit(main())
