"""Rooms that come and go for a long time: `python -m bench.soak [MINUTES]`.

400 players race in rooms of four. Every 6 s a tenth of the rooms end, and their players make new
ones. Exits 1 if the server or Redis is a tenth larger in the last quarter than in the second.
"""

import argparse
import sys
import time
from functools import partial
from itertools import count
from statistics import mean

from bench import stage
from yukon_race.client import Identity
from yukon_race.client.load import Crowd, Party
from yukon_race.client.load.scripts import SEEDS

ROOMS = 100
TURN_S = 6
TURNS_PER_LIFE = 10
MOST_GROWTH = 1.1


async def open_room(crowd: Crowd, friends: list[Identity], number: int) -> Party:
    party = await crowd.book_for(friends, SEEDS[number % len(SEEDS)])
    await crowd.seat(party)
    return party


async def soak(minutes: int) -> list[tuple[float, float, int]]:
    """For each minute: the server's megabytes, Redis's, and its keys."""
    async with stage.deployment() as ([crowd], _, redis):
        assert redis
        groups = [[await crowd.site.new_player(name) for name in "ABCD"] for _ in range(ROOMS)]
        parties = [await open_room(crowd, friends, n) for n, friends in enumerate(groups)]
        readings: list[tuple[float, float, int]] = []
        began, acked, races = time.monotonic(), 0, 0
        for turn in count():
            acked += stage.sound(await crowd.play(2, TURN_S)).acked
            ending = range(turn % TURNS_PER_LIFE, ROOMS, TURNS_PER_LIFE)
            await crowd.dismiss(parties[n] for n in ending)
            for n in ending:
                parties[n] = await open_room(crowd, groups[n], races := races + 1)
            if time.monotonic() - began >= 60 * (len(readings) + 1):
                server_mb = ((await crowd.meter.read()).server_bytes or 0) / 1e6
                with redis.client() as client:
                    redis_mb, keys = client.info("memory")["used_memory"] / 1e6, client.dbsize()
                readings.append((server_mb, redis_mb, keys))
                print(
                    f"minute {len(readings):2}: server {server_mb:.1f} MB, Redis {redis_mb:.1f} MB"
                    f" in {keys:,} keys, after {races:,} races and {acked:,} moves",
                    flush=True,
                )
            if len(readings) == minutes:
                break
    return readings


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.soak", description=__doc__)
    parser.add_argument("minutes", nargs="?", type=int, default=20)
    minutes = parser.parse_args().minutes
    if not 16 <= minutes <= 1440:
        parser.error("it takes 16 to 1,440 minutes: the first few only fill up")
    readings, quarter = stage.run(partial(soak, minutes)), minutes // 4
    growths = [
        mean(series[-quarter:]) / mean(series[quarter : 2 * quarter])
        for series in zip(*readings, strict=True)
    ]
    print("last quarter over second: server {:.3f}, Redis {:.3f}, keys {:.3f}".format(*growths))
    return int(max(growths) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
