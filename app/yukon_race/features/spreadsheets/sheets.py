"""The rows of each spreadsheet, its header first."""

from yukon_race.features.contests.challenges.description import Challenge, ChallengeEntry
from yukon_race.features.players.players import PlayerName, is_former
from yukon_race.features.seasons.seasons import Season
from yukon_race.features.tournaments.description import Tournament
from yukon_race.words import Words

from .csv_file import Cell

Sheet = list[list[Cell]]


def challenge_sheet(words: Words, challenge: Challenge) -> Sheet:
    by_par = challenge.scoring == "par"
    header: list[Cell] = [words.say("Place"), words.say("Name"), words.say("Tag")]
    header += [words.say("Time in seconds"), words.say("Progress in percent"), words.say("Moves")]
    header += [words.say("Par in seconds"), words.say("Place by time")] if by_par else []
    rows = [[*header, words.say("Remark")]]
    for entry in sorted(challenge.entries, key=lambda e: e.par_place if by_par else e.place):
        places = (entry.place, entry.par_place) if entry.placed else (None, None)
        playing_ms = entry.elapsed_ms and entry.elapsed_ms - entry.paused_ms
        row = [places[by_par], *_who(words, entry.player)]
        row += [_seconds(playing_ms), entry.best_progress, entry.moves]
        row += [_seconds(entry.par_ms), places[0]] if by_par else []
        rows.append([*row, _remark(words, entry)])
    return rows


def season_sheet(words: Words, season: Season) -> Sheet:
    by_time = {entry.player.id: [entry.rank, entry.points] for entry in season.by_time}
    header: list[Cell] = [words.say("Rank"), words.say("Name"), words.say("Tag")]
    header += [words.say("Points"), words.say("Played")]
    header += [words.say("Rank by time"), words.say("Points by time")] if by_time else []
    return [header] + [
        [e.rank, *_who(words, e.player), e.points, e.played, *by_time.get(e.player.id, ())]
        for e in season.entries
    ]


def tournament_sheet(words: Words, tournament: Tournament) -> Sheet:
    header: list[Cell] = [words.say("Rank"), words.say("Name"), words.say("Tag")]
    header += [words.say("Team"), words.say("Points")]
    for each in tournament.rounds:
        header.append(words.say("Round {number}: place", number=each.number))
        header.append(words.say("Round {number}: time in seconds", number=each.number))
    rows = [header]
    for entry in tournament.entries:
        row = [entry.rank, *_who(words, entry.player), entry.team, entry.points]
        for result in entry.rounds:
            row += [result.place, _seconds(result.time_ms)] if result else [None, None]
        rows.append(row)
    return rows


def _who(words: Words, player: PlayerName) -> list[Cell]:
    return [words.say("Former player"), None] if is_former(player.id) else [player.name, player.tag]


def _seconds(ms: int | None) -> float | None:
    """In tenths, rounded down as on the page. Programs disagree on what `4:07` means."""
    return None if ms is None else ms // 100 / 10


def _remark(words: Words, entry: ChallengeEntry) -> str:
    if entry.checking:
        return words.say("Being checked")
    if entry.mark:
        return words.say("Too fast to rank")
    if not entry.moves:
        return words.say("Made no move")
    return words.say("with a break") if entry.paused_ms else ""
