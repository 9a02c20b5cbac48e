"""Building each service of a server. `wiring.py` gives them their stores and starts them."""

from functools import partial

from yukon_race.background import Supervisor, Tasks
from yukon_race.features.accounts.accounts import Accounts
from yukon_race.features.accounts.exports import Exports
from yukon_race.features.accounts.forgetting import FORGET, Forgetting
from yukon_race.features.admin.admins import Admins
from yukon_race.features.admin.invitations import Invitations
from yukon_race.features.admin.moderation import Moderation
from yukon_race.features.admin.overview import Overview
from yukon_race.features.admin.search import PlayerSearch
from yukon_race.features.admin.sign_ins import SignInLinks
from yukon_race.features.admin.watching import Watching
from yukon_race.features.admin_log.log import AdminLog
from yukon_race.features.agenda import Agenda, Job
from yukon_race.features.announcements.announcer import (
    Announcer,
)
from yukon_race.features.announcements.composing import Composer
from yukon_race.features.announcements.queries import ANNOUNCE
from yukon_race.features.announcements.webhooks import Webhooks
from yukon_race.features.answers import AnswerCache
from yukon_race.features.backups.backups import Backups
from yukon_race.features.calendar import Calendar
from yukon_race.features.clubs.clubs import Clubs
from yukon_race.features.contests import attempts
from yukon_race.features.contests.challenges.challenges import Challenges
from yukon_race.features.contests.challenges.pages import ChallengePages
from yukon_race.features.contests.challenges.schedules import START, Schedules
from yukon_race.features.contests.closing import CLOSE, LIMIT_BREAKS, Closer
from yukon_race.features.contests.daily import upkeep as boards
from yukon_race.features.contests.daily.daily import Daily
from yukon_race.features.contests.daily.leaderboards import Leaderboards
from yukon_race.features.contests.daily.pages import DailyPages
from yukon_race.features.contests.daily.zones import Zones
from yukon_race.features.contests.dealer import Dealer
from yukon_race.features.contests.heats.heats import Heats
from yukon_race.features.fair_play.examiner import EXAMINE, Examiner
from yukon_race.features.home.club_days import ClubDays
from yukon_race.features.home.home import HomePages
from yukon_race.features.home.tournaments import HomeTournaments
from yukon_race.features.limits import Limiter
from yukon_race.features.nights.nights import RaceNights
from yukon_race.features.notifications import planning as notices
from yukon_race.features.notifications.composing import PushComposer
from yukon_race.features.notifications.sending import Sender
from yukon_race.features.notifications.site_key import SiteKey
from yukon_race.features.notifications.subscriptions import Subscriptions
from yukon_race.features.outages.uptime import Uptime
from yukon_race.features.players.audit import TokenAudit
from yukon_race.features.players.door import Door
from yukon_race.features.players.options import Options
from yukon_race.features.players.passkeys.passkeys import Passkeys
from yukon_race.features.players.players import Players
from yukon_race.features.players.token_cache import (
    REVOKE,
    TokenCache,
)
from yukon_race.features.previews.previews import Previews
from yukon_race.features.profiles.profiles import Profiles
from yukon_race.features.ratings import rating
from yukon_race.features.ratings.rating import RATE_AGAIN
from yukon_race.features.ratings.ratings import Ratings
from yukon_race.features.replays.analyses import Analyses
from yukon_race.features.replays.replays import Replays
from yukon_race.features.reports.reports import Reports
from yukon_race.features.resting import Resting
from yukon_race.features.results.results import Results
from yukon_race.features.rooms.club_rooms import ClubRooms
from yukon_race.features.rooms.directory import RoomDirectory
from yukon_race.features.rooms.factory import RoomFactory
from yukon_race.features.rooms.outbox import Outbox
from yukon_race.features.rooms.play import Play
from yukon_race.features.rooms.presence import Presence
from yukon_race.features.rooms.referee import Referee
from yukon_race.features.rooms.rooms import Rooms
from yukon_race.features.rooms.sync import (
    SYNC_PLAYER,
    SYNC_ROOM,
    RoomSync,
)
from yukon_race.features.seasons.head_to_head import HeadToHead
from yukon_race.features.seasons.seasons import Seasons
from yukon_race.features.site.site import Site
from yukon_race.features.solving.assists import Assists
from yukon_race.features.solving.bots import Bots
from yukon_race.features.solving.deals import Deals
from yukon_race.features.solving.qr_codes import QrCodes
from yukon_race.features.solving.queue import Solver
from yukon_race.features.tournaments.entries import Entries
from yukon_race.features.tournaments.pages import TournamentPages
from yukon_race.features.tournaments.queries import NEXT_ROUND, organisers_of
from yukon_race.features.tournaments.rounds import Rounds
from yukon_race.features.tournaments.tournaments import Tournaments
from yukon_race.settings import Settings
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore


class Services:
    """Every service of a server, each built once, and after those that it needs."""

    def __init__(
        self, settings: Settings, live: LiveStore, archive: Archive, supervisor: Supervisor
    ) -> None:
        self.live, self.archive, self.supervisor = live, archive, supervisor
        self.tasks = Tasks()  # These tasks are cancelled when the server stops.
        self.calendar = calendar = Calendar(settings.timezone)
        self.answers = answers = AnswerCache(archive, live, calendar)
        self.limiter = limiter = Limiter(live, enabled=settings.rate_limits)
        self.site = Site(archive, live, settings.site_name)
        words_for = self.site.words_for

        self.seasons = Seasons(archive, answers, live, calendar)
        composer, hosts = (
            Composer(archive, live, calendar, self.seasons, words_for),
            settings.webhook_hosts,
        )
        self.announcer = announcer = Announcer(archive, live, calendar, composer, hosts)
        self.webhooks = Webhooks(archive, live, answers, limiter, announcer, hosts, words_for)

        self.rooms = rooms = Rooms(live)
        self.club_rooms = ClubRooms(archive, rooms, self.tasks, live.now_ms)
        self.room_sync = sync = RoomSync(
            archive, live, rooms, self.club_rooms, attempts.is_left_out
        )
        self.play = Play(live, rate_limited=settings.rate_limits)
        self.uptime = Uptime(archive, live)
        self.presence = Presence(
            live,
            rooms,
            self.uptime,
            self.club_rooms.someone_came,
            limit_sockets=settings.rate_limits,
        )

        self.tokens = tokens = TokenCache(archive, live)
        self.token_audit = TokenAudit(archive, live)
        self.door = Door(archive, live, limiter, settings.invitation)
        self.players = Players(archive, live, tokens, limiter, self.door)
        self.passkeys = Passkeys(archive, live, limiter)
        self.options = Options(archive, limiter)
        self.profiles = Profiles(archive, live, calendar)
        self.accounts = Accounts(archive, live, answers)
        self.forgetting = Forgetting(archive, live, calendar)
        self.exports = Exports(archive, live, self.accounts, limiter, calendar)

        self.solver = solver = Solver()
        self.deals = Deals(archive, solver, settings.deal_stock)
        self.assists = Assists(solver, limiter)
        self.qr_codes = QrCodes(solver, limiter)
        self.bots = Bots(archive, live, self.play, solver)
        self.analyses = Analyses(archive, live, solver, limiter, calendar)

        self.closer = closer = Closer(archive, live, rooms)
        self.results = results = Results(archive, round(settings.min_win_seconds * 1000))
        self.replays = Replays(archive, live, rooms, limiter, calendar)
        self.daily = Daily(archive, live, rooms, limiter, calendar, self.deals.find)
        self.daily_pages = DailyPages(archive, live, rooms, calendar, results.min_win_ms)
        self.leaderboards = Leaderboards(answers, live, calendar)
        self.head_to_head = HeadToHead(answers, live, calendar)
        self.clubs = Clubs(archive, live, answers, limiter, calendar)
        self.challenges = Challenges(archive, live, rooms, limiter, self.deals.find, organisers_of)
        self.challenge_pages = ChallengePages(answers, calendar, closer, live.now_ms, organisers_of)
        self.tournaments = Tournaments(archive, live, limiter)
        self.entries = Entries(archive, live, limiter)
        self.rounds = Rounds(archive, live, limiter, self.challenges, closer, self.deals.find)
        self.tournament_pages = TournamentPages(answers, closer, live.now_ms)
        self.schedules = Schedules(archive, live, self.deals.find)
        jobs: dict[str, Job] = {
            REVOKE: tokens.revoke,
            SYNC_PLAYER: sync.job,
            SYNC_ROOM: sync.job,
            CLOSE: closer.job,
            LIMIT_BREAKS: closer.limit_breaks,
            START: self.schedules.job,
            NEXT_ROUND: self.rounds.job,
            RATE_AGAIN: partial(rating.catch_up, archive),
            boards.REFRESH_STREAKS: partial(boards.refresh_streaks, archive),
            FORGET: self.forgetting.job,
        }
        self.agenda = Agenda(archive, live, jobs)
        self.zones = Zones(archive, live, rooms, calendar, self.agenda)

        self.push_key = SiteKey(archive, live)
        self.subscriptions = Subscriptions(archive, live, limiter, hosts)
        worded = PushComposer(archive, live, calendar, self.challenge_pages, lambda: self.site.name)
        outgoing: dict[str, Job] = {
            ANNOUNCE: announcer.job,
            notices.NOTIFY: Sender(archive, live, worded, self.push_key, hosts).job,
            **notices.Planner(archive, live, calendar).jobs,
        }
        # What leaves the server has its own agenda, so that a slow service holds up no challenge.
        self.announcements = Agenda(archive, live, outgoing)

        self.ratings = Ratings(answers)
        self.heats = Heats(archive, live, rooms, limiter, self.challenges, self.deals.find, solver)
        # Examinations have their own too, since each waits its turn for the solver.
        self.examinations = Agenda(archive, live, {EXAMINE: Examiner(archive, live, solver).job})

        self.room_factory = RoomFactory(live, rooms, limiter)
        self.directory = RoomDirectory(rooms, sync, limiter, self.club_rooms)
        pages = (
            self.clubs,
            self.challenge_pages,
            self.daily_pages,
            self.replays,
            self.tournament_pages,
        )
        self.previews = Previews(
            archive, live, calendar, self.directory, *pages, limiter, words_for
        )
        self.nights = RaceNights(archive, live, answers, limiter, words_for)
        self.home = HomePages(
            archive,
            live,
            answers,
            calendar,
            limiter,
            HomeTournaments(answers, calendar, self.tournament_pages),
            self.challenge_pages,
            self.nights,
            ClubDays(answers, self.seasons),
        )

        self.admins = Admins(archive, live, limiter)
        self.moderation = Moderation(archive, live)
        self.player_search = PlayerSearch(archive)
        self.sign_in_links = SignInLinks(archive, live)
        self.invitations = Invitations(archive, live, self.door)
        self.reports = Reports(archive, live, limiter)
        self.watching = Watching(archive, live, calendar)
        self.backups = Backups(archive, live, settings)
        self.overview = Overview(archive, live, calendar, supervisor, self.backups, settings)
        self.admin_log = AdminLog(
            archive,
            live.now_ms,
            self.admins.undos
            | self.moderation.undos
            | self.sign_in_links.undos
            | self.invitations.undos
            | self.reports.undos
            | self.site.undos,
        )

        self.outbox = Outbox(live, results.save)
        dealer = Dealer(
            archive, live, calendar, self.deals, self.daily, self.challenges, self.heats
        )
        self.referee = Referee(
            live,
            rooms,
            dealer.deal_for,
            self.bots,
            self.outbox.call,
            self.presence.allow_for_outage,
        )
        self.resting = Resting(
            archive,
            live,
            [self.agenda, self.announcements, self.examinations],
            [self.presence.beat, self.door.refresh, self.zones.follow, self.site.refresh],
            self.uptime.beat,
        )
