/** A challenge in words. */

import { plural, t } from "@lingui/core/macro";
import type { Challenge, ChallengeEntry } from "../../net/protocol";
import { finalPlace, interruption, placeSoFar, ratingNews } from "../../ui/games/heat-words";
import { nameInText } from "../../ui/player/names";
import { formatMoment } from "../../ui/text/days";
import { formatPercent, formatSpan, formatTime } from "../../ui/text/format";
import { againstPar, fastestLine, playingMs, underPar } from "../../ui/text/par";

export const TO_PLAY = t({ message: "To play", comment: "A badge on a challenge not yet played." });

/** How long a challenge stays open: `1 hour`, `3 days`. */
export function formatWindow(seconds: number): string {
  const [weeks, days, hours] = [seconds / 604_800, seconds / 86_400, seconds / 3600];
  if (Number.isInteger(weeks)) return plural(weeks, { one: "# week", other: "# weeks" });
  if (Number.isInteger(days)) return plural(days, { one: "# day", other: "# days" });
  if (Number.isInteger(hours)) return plural(hours, { one: "# hour", other: "# hours" });
  return formatSpan(seconds);
}

/** What placed the entry: a win against par or its playing time, or else how far it came. */
export function resultOf(entry: ChallengeEntry, scoring: Scoring): string {
  const tookMs = playingMs(entry);
  if (tookMs === null) return entry.moves ? formatPercent(entry.best_progress) : "–";
  return (scoring === "par" && againstPar(entry)) || formatTime(tookMs, true);
}

/** Until a winner has a par, the order is that of time, and par is not worth a word. */
export function parDecides({ scoring, entries }: Table): boolean {
  return scoring === "par" && entries.some((entry) => underPar(entry) !== null);
}

/** Where par decides the places, the fastest is named as well. */
export function fastestOf(challenge: Challenge, name = nameInText): string | null {
  const { entries, fastest } = challenge;
  const among = entries.map(({ player }) => player);
  const found = entries.filter(({ player }) => fastest.includes(player.id));
  const tookMs = found[0] && playingMs(found[0]);
  if (!parDecides(challenge) || !tookMs || entries.length < 2) return null;
  return fastestLine(
    found.map(({ player }) => name(player, among)),
    tookMs,
  );
}

export function deadlineOf({ closed, can_start, free_seats, closes_at_ms }: Challenge): string {
  if (closed) return t({ message: "It has closed.", comment: "Said of a challenge or a heat." });
  const moment = formatMoment(closes_at_ms, "appointment");
  if (free_seats) return t`The heat closes when four people have played, or on ${moment}.`;
  return can_start
    ? t`The challenge is open until ${moment}.`
    : t({
        message: "It closes when everyone has stopped playing.",
        comment: "Said of a challenge or a heat.",
      });
}

/** Out of a club's `members`, if it is a club's. */
export function havePlayed(played: number, members: number | null): string {
  return members
    ? plural(played, { one: `# of ${members} has played.`, other: `# of ${members} have played.` })
    : plural(played, { one: "# has played.", other: "# have played." });
}

export function turnoutOf({ entries, waiting, playing, club }: Challenge): string {
  const played = entries.length;
  if (played === 0) return t`Nobody has a result yet.`;
  return havePlayed(played, club ? played + waiting.length + playing.length : null);
}

type Scoring = Challenge["scoring"];
type Table = Pick<Challenge, "entries" | "leaders" | "scoring">;

/** The entries in the order of the `scoring`, each with its `place` in that. */
export function inOrder({ entries, scoring }: Table): ChallengeEntry[] {
  if (scoring !== "par") return entries;
  const byPar = entries.map((entry) => ({ ...entry, place: entry.par_place }));
  return byPar.sort((one, other) => one.place - other.place);
}

/** The entries that have a place. */
export function placedIn(table: Table): ChallengeEntry[] {
  return inOrder(table).filter(({ placed }) => placed);
}

/** Where the player `myId` stands in a heat, if they have played it. */
export function standingIn(
  challenge: Table & Pick<Challenge, "closed" | "state">,
  myId?: string,
): string | null {
  const { entries, closed, state } = challenge;
  if (state === "interrupted") return interruption();
  const own = entries.find(({ player }) => player.id === myId);
  if (!own) return null;
  if (own.moves === 0) return closed ? `${t`You made no move.`} ${ratingNews(own.rated)}` : null;
  const place = own.placed ? own.place : null;
  const played = entries.length;
  if (place && !closed) return placeSoFar(place, played);
  const tied = entries.some((other) => other !== own && other.place === place);
  const final = finalPlace({ place, played, tied, finished: own.status === "won" });
  return closed ? `${final} ${ratingNews(own.rated)}` : final;
}

/** How a closed challenge went, for the player `myId`. */
export function verdictOf({ entries, leaders }: Table, myId?: string): string {
  const first = entries.find(({ player }) => player.id === leaders[0]);
  if (!first)
    return entries.some(({ moves }) => moves) ? t`Nobody has a result` : t`Nobody played.`;
  if (first.status !== "won") return t`Nobody finished.`;
  if (leaders.length > 1) return t`It is a draw!`;
  if (first.player.id === myId) return t`You won!`;
  const among = entries.map(({ player }) => player);
  const name = nameInText(first.player, among);
  return t`${name} won!`;
}

/** Whether a club's challenge stays open only for someone who may yet join the club. */
export function allHavePlayed({ club, can_start, entries, waiting, playing }: Challenge): boolean {
  return !!club && can_start && entries.length > 0 && waiting.length + playing.length === 0;
}
