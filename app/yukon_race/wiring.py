"""Putting a server together. This is the one place that chooses embedded or deployed."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from yukon_race.errors import SetupError
from yukon_race.race.calendar import Calendar
from yukon_race.race.room import Room
from yukon_race.services.background import Tasks
from yukon_race.services.bundle import Services
from yukon_race.services.limits import Limiter
from yukon_race.services.lobby import Lobby
from yukon_race.services.outbox import Outbox
from yukon_race.services.play import Play
from yukon_race.services.presence import Presence
from yukon_race.services.records import build_records
from yukon_race.services.referee import Referee
from yukon_race.services.rooms import Rooms
from yukon_race.services.thinking import build_thinking
from yukon_race.settings import Settings
from yukon_race.store.archive import Archive, open_archive
from yukon_race.store.live import LiveStore
from yukon_race.store.live.embedded import open_embedded
from yukon_race.store.live.redis import open_redis


@asynccontextmanager
async def open_services(
    settings: Settings, clock_offset_ms: Callable[[], int] = lambda: 0, *, serving: bool = True
) -> AsyncIterator[Services]:
    """Raises SetupError. Without `serving` no background work runs, as suits an admin command."""
    if not (settings.redis_url and settings.database_url):
        _make_data_dir(settings)
    async with (
        _open_live(settings, clock_offset_ms, serving) as live,
        open_archive(settings.archive_url) as archive,
    ):
        services = _assemble(settings, live, archive)
        workers = Tasks()
        if serving:
            for worker in (
                services.presence,
                services.referee,
                services.outbox,
                services.records,
                services.thinking,
            ):
                workers.start(worker.run())
        try:
            yield services
        finally:
            await workers.cancel()
            await services.tasks.cancel()
            if serving:
                await services.presence.close()


def _make_data_dir(settings: Settings) -> None:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        why = error.strerror
        raise SetupError(f"Cannot make {settings.data_dir} (YUKON_DATA_DIR): {why}.") from None


def _open_live(
    settings: Settings, clock_offset_ms: Callable[[], int], serving: bool
) -> AbstractAsyncContextManager[LiveStore]:
    if settings.redis_url:
        return open_redis(settings.redis_url, clock_offset_ms)
    return open_embedded(settings.data_dir, clock_offset_ms, serving=serving)


def _assemble(settings: Settings, live: LiveStore, archive: Archive) -> Services:
    calendar = Calendar(settings.timezone)
    limiter = Limiter(live, enabled=settings.rate_limits)
    rooms = Rooms(live)
    play = Play(live, rate_limited=settings.rate_limits)
    thinking = build_thinking(archive, live, play, limiter, calendar, settings.deal_stock)
    records = build_records(
        archive,
        live,
        rooms,
        limiter,
        calendar,
        min_win_seconds=settings.min_win_seconds,
        invitation=settings.invitation,
        find_deal=thinking.deals.find,
    )

    async def seed_for(room: Room) -> str | None:
        if room.kind == "daily":
            return await records.daily.seed_for(room)
        return await thinking.deals.take(room.settings.variant, room.settings.difficulty)

    outbox = Outbox(live, records.results.save)
    return Services(
        live=live,
        archive=archive,
        calendar=calendar,
        limiter=limiter,
        rooms=rooms,
        lobby=Lobby(live, rooms, limiter, records),
        presence=Presence(live, rooms, limit_sockets=settings.rate_limits),
        play=play,
        referee=Referee(live, rooms, seed_for, thinking.bots.act, outbox.call),
        outbox=outbox,
        records=records,
        thinking=thinking,
        tasks=Tasks(),
    )
