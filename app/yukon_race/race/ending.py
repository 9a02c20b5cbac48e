"""Reading the ledger: who has finished, whether the race is over, and how it came out."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from .ledger import EndReason, Entry, Ledger, Seal
from .result import RaceResult, SeatResult
from .room import Race, Racer, Room
from .scoring import score


def catch_up(race: Race, ledger: Ledger) -> Race:
    """The race with the ledger's wins, resignations and end copied in."""
    closings = ledger.closings
    winners = [r.id for r in race.racers if r.id in closings and closings[r.id].status == "won"]
    winners.sort(key=lambda winner: closings[winner].at_ms)

    def update(racer: Racer) -> Racer:
        closing = closings.get(racer.id)
        if closing is None:
            return racer
        if closing.status == "resigned":
            return replace(racer, status="resigned")
        place, elapsed_ms = winners.index(racer.id) + 1, closing.at_ms - race.starts_at_ms
        return replace(racer, status="won", place=place, elapsed_ms=elapsed_ms)

    return replace(race.map_racers(update), ends_at_ms=ledger.ends_at_ms)


def reason_to_end(race: Race, ledger: Ledger, now_ms: int) -> EndReason | None:
    """Why the race should be sealed now, if it should. It never waits for a bot."""
    if all(racer.bot or racer.id in ledger.closings for racer in race.racers):
        return "all_done"
    if ledger.ends_at_ms is not None and now_ms >= ledger.ends_at_ms:
        return "grace" if ledger.in_grace else "time_limit"
    return None


def finish_race(
    room: Room, race: Race, seal: Seal, logs: Mapping[str, Sequence[Entry]]
) -> tuple[Room, RaceResult]:
    """The room after `race`, which has caught up with its sealed ledger, and the result."""
    best = {racer.id: _best_progress(racer, logs[racer.id]) for racer in race.racers}

    def rank(racer: Racer) -> tuple[int, int, int]:
        progress, reached_at_ms = best[racer.id]
        return (0, racer.place, 0) if racer.place else (1, -progress, reached_at_ms)

    places = {racer.id: place for place, racer in enumerate(sorted(race.racers, key=rank), 1)}

    def conclude(racer: Racer) -> Racer:
        if racer.playing:
            out_of_time = seal.reason in ("time_limit", "grace")
            racer = replace(racer, status="timed_out" if out_of_time else "unfinished")
        return replace(racer, place=places[racer.id], best_progress=best[racer.id][0])

    race = replace(race.map_racers(conclude), end_reason=seal.reason)
    seats = (
        SeatResult(
            racer.id,
            racer.name,
            racer.bot,
            places[racer.id],
            racer.status,
            racer.elapsed_ms,
            best_progress=best[racer.id][0],
            assists=racer.assists,
            starts_at_ms=racer.starts_at_ms,
            log=tuple(logs[racer.id]),
        )
        for racer in race.racers
    )
    result = RaceResult(
        race.id,
        room.code,
        room.kind,
        race.settings.variant,
        race.settings.difficulty,
        race.seed,
        race.seed_chosen,
        race.starts_at_ms,
        # A referee that comes late, after an outage, must not make the race look longer.
        ended_at_ms=min(seal.at_ms, race.ends_at_ms or seal.at_ms),
        end_reason=seal.reason,
        seats=tuple(sorted(seats, key=lambda seat: seat.place)),
        opening=race.opening,
        day=room.day,
        club=room.club,
    )
    return score(replace(room, phase="finished", race=race), result), result


def _best_progress(racer: Racer, log: Sequence[Entry]) -> tuple[int, int]:
    """The most progress in the log, and when it was first reached."""
    best = max(log, key=lambda entry: entry.progress, default=None)
    return (best.progress, best.at_ms) if best and best.progress else (0, racer.starts_at_ms)
