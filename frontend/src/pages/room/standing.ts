/** Who stands where, in words and in order. */

import type { Player, RoomMessage } from "../../net/messages";
import { formatTime } from "../../ui/format";

export interface Ranked {
  player: Player;
  place: number;
}

/** The racers in order. Until the server has placed them, progress does; equals share a place. */
export function rank(players: Player[]): Ranked[] {
  const lead = ({ place, progress }: Player) => (place === null ? progress : 1000 - place);
  return shareTies(
    players.filter((player) => player.in_race),
    lead,
  );
}

/** The running score of a series, best first. */
export function rankByPoints(players: Player[]): Ranked[] {
  return shareTies(players, (player) => player.points);
}

function shareTies(players: Player[], score: (player: Player) => number): Ranked[] {
  const sorted = [...players].sort((a, b) => score(b) - score(a));
  return sorted.map((player) => ({
    player,
    place: 1 + sorted.findIndex((other) => score(other) === score(player)),
  }));
}

/** A winner's time, or how far the player has come. */
export function achievement(player: Player, tenths = false): string {
  return player.elapsed_ms === null ? `${player.progress}%` : formatTime(player.elapsed_ms, tenths);
}

/** What there is to say about a racer besides their progress, if anything. */
export function remark(player: Player): string {
  if (player.status === "won") return "";
  if (player.left) return "left";
  if (player.status === "resigned") return "resigned";
  if (player.status === "timed_out") return "out of time";
  if (player.status === "unfinished") return "unfinished";
  if (!player.online) return "offline";
  return player.status === "waiting" && player.delay_s > 0 ? "starts late" : "";
}

export function isPlaying(player: Player | undefined): boolean {
  return Boolean(player?.in_race && (player.status === "waiting" || player.status === "racing"));
}

export function isBetweenRaces({ phase }: RoomMessage): boolean {
  return phase === "lobby" || phase === "finished";
}

export function seriesIsOver({ settings, series_played }: RoomMessage): boolean {
  return settings.series > 0 && series_played >= settings.series;
}
