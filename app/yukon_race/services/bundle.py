"""Every service of a running server, as the web layer is handed them."""

from dataclasses import dataclass

from yukon_race.race.calendar import Calendar
from yukon_race.store.archive import Archive
from yukon_race.store.live import LiveStore

from .background import Tasks
from .limits import Limiter
from .lobby import Lobby
from .outbox import Outbox
from .play import Play
from .presence import Presence
from .records import Records
from .referee import Referee
from .rooms import Rooms
from .thinking import Thinking


@dataclass(frozen=True, eq=False)
class Services:
    live: LiveStore
    archive: Archive
    calendar: Calendar
    limiter: Limiter
    rooms: Rooms
    lobby: Lobby
    presence: Presence
    play: Play
    referee: Referee
    outbox: Outbox
    records: Records
    thinking: Thinking
    tasks: Tasks  # Ended when the server stops.
