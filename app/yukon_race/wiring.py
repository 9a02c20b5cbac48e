"""Putting a server together: its stores, who listens to each event, and its background work.

This is the one place that chooses embedded or deployed.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import partial

from yukon_race.background import Supervisor, only_while
from yukon_race.errors import SetupError
from yukon_race.features import events
from yukon_race.features.admin_log import queries as admin_log
from yukon_race.features.announcements.announcer import (
    announce_closed,
    announce_opened,
    drop_webhook,
)
from yukon_race.features.contests import attempts
from yukon_race.features.contests.daily import upkeep as boards
from yukon_race.features.contests.heats.outages import leave_out_interrupted
from yukon_race.features.contests.secrecy import keep_secrets
from yukon_race.features.fair_play.examiner import examine_later
from yukon_race.features.notifications import planning as notices
from yukon_race.features.notifications.subscriptions import end_on_ban
from yukon_race.features.par.pars import keep_samples
from yukon_race.features.players.token_cache import (
    revoke_all,
    revoke_signed_out,
)
from yukon_race.features.ratings import rating
from yukon_race.features.reports import queries as reports
from yukon_race.features.results import bests
from yukon_race.features.rooms.sync import (
    sync_club_room,
    sync_player,
)
from yukon_race.features.seasons import queries as seasons
from yukon_race.features.stamps import renew_stamps
from yukon_race.features.tournaments import entries
from yukon_race.refusal import Unavailable
from yukon_race.services import Services
from yukon_race.settings import Settings
from yukon_race.store.archive import open_archive
from yukon_race.store.live import LiveStore
from yukon_race.store.live.embedded import open_embedded
from yukon_race.store.live.redis import open_redis


def _add_listeners(services: Services, settings: Settings) -> None:
    """Who hears of each event, in the commit that publishes it and in this order."""
    on, calendar, agenda = services.archive.listen, services.calendar, services.agenda
    on(events.Event, partial(renew_stamps, calendar))

    on(events.DevicesSignedOut, partial(revoke_signed_out, agenda))
    on(events.PlayerChanged, partial(revoke_all, agenda), partial(sync_player, agenda))
    on(events.BanChanged, boards.refresh_player, rating.reconsider)
    on(events.BanChanged, entries.stop_waiting, end_on_ban)
    on(events.PlayerDeleted, entries.keep_entry_nameless)
    on(events.PlayerDeleted, services.forgetting.keep_results_nameless, boards.remove_player)
    on(events.PlayerDeleted, reports.erase_words, admin_log.forget)

    on(events.ClubChanged, partial(sync_club_room, agenda))
    on(events.MemberLeft, partial(seasons.keep_member, calendar), entries.leave_with_club)
    on(events.MemberRemoved, attempts.leave_out_removed, partial(sync_player, agenda))
    on(events.EntrantRemoved, partial(sync_player, agenda))
    on(events.OwnerChanged, drop_webhook)
    on(events.ClubDisbanded, keep_secrets)
    on(events.ClubRoomEntered, services.announcer.announce_waiting, notices.plan_waiting)
    on(events.NightChanged, notices.plan_night)

    on(events.RaceStored, partial(leave_out_interrupted, services.uptime))
    on(events.RaceStored, partial(attempts.settle, calendar, services.live.now_ms))
    on(events.RaceStored, partial(boards.count_result, calendar))
    on(events.RaceStored, bests.mark_new, keep_samples)
    on(events.ResultMarked, boards.refresh_player)
    on(events.OutageEnded, services.zones.excuse_days)
    on(events.VoidChanged, bests.mark_again, rating.reconsider)

    on(events.ReplayShownToAdmin, services.watching.log_shown)
    on(events.ContestOpened, announce_opened, notices.plan_opened)
    on(events.AttemptStored, rating.rate_late_result)
    on(events.AttemptEnded, services.closer.close_if_due)
    on(events.ContestClosed, rating.rate_closed, announce_closed)
    on(events.ContestClosed, services.rounds.plan_next, notices.plan_ended)
    if settings.examine_wins:
        on(events.AttemptStored, examine_later)


def _start_background_work(services: Services) -> None:
    for name, work in {
        "resting": services.resting.run,
        "uptime": services.uptime.run,
        "guests": services.accounts.run,
        "backups": services.backups.run,
        "solver": services.solver.run,
        "deals": services.deals.run,
        "changes": services.answers.watch,
    }.items():
        services.supervisor.start(name, work)
    for name, work in {
        "heartbeat": services.presence.keep_lease,
        "presence": services.presence.keep_in_step,
        "referee": services.referee.run,
        "outbox": services.outbox.run,
        "audit": services.token_audit.run,
        "announcements": services.announcements.run,
        "zones": services.zones.run,
        "agenda": services.agenda.run,
        "examinations": services.examinations.run,
        "site": services.site.run,
        "door": services.door.run,
    }.items():
        services.supervisor.start(name, partial(only_while, services.resting.awake, work))
    if services.backups.copier:
        services.supervisor.start("copies", services.backups.copier.run)
    services.tasks.start(services.rooms.index_all())


@asynccontextmanager
async def open_services(
    settings: Settings, clock_offset_ms: Callable[[], int] = lambda: 0, *, serving: bool = True
) -> AsyncIterator[Services]:
    """Raises SetupError. Without `serving` no background work runs, as suits an admin command."""
    if not (settings.redis_url and settings.database_url):
        _make_data_dir(settings)
    supervisor = Supervisor()
    async with (
        _open_live(settings, clock_offset_ms, serving, supervisor) as live,
        open_archive(settings.archive_url) as archive,
    ):
        services = Services(settings, live, archive, supervisor)
        _add_listeners(services, settings)
        try:
            await (services.zones.adopt(settings.timezone) if serving else services.zones.load())
            await services.site.refresh()
            if serving:
                await services.push_key.load()
                await services.invitations.adopt_setting()
        except Unavailable as error:
            raise SetupError(error.message) from None
        if serving:
            await services.uptime.open()
            _start_background_work(services)
        try:
            yield services
        finally:
            await supervisor.stop()
            services.solver.stop()
            await services.bots.stop()
            await services.analyses.stop()
            await services.tasks.cancel()
            if serving:
                await services.presence.close()
                await services.uptime.close()


def _make_data_dir(settings: Settings) -> None:
    try:
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        why = error.strerror
        raise SetupError(f"Cannot make {settings.data_dir} (YUKON_DATA_DIR): {why}.") from None


def _open_live(
    settings: Settings, clock_offset_ms: Callable[[], int], serving: bool, supervisor: Supervisor
) -> AbstractAsyncContextManager[LiveStore]:
    if settings.redis_url:
        return open_redis(settings.redis_url, clock_offset_ms, supervisor)
    return open_embedded(settings.data_dir, clock_offset_ms, serving=serving)
