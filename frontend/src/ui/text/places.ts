import { selectOrdinal, t } from "@lingui/core/macro";
import type { Placing } from "../../net/protocol";
import { figure } from "./format";

/** `2nd of 5`. */
export function placeAmong(place: number, players: number): string {
  const total = figure(players);
  return t`${selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" })} of ${total}`;
}

export function placeSoFar(place: number, players: number): string {
  const total = figure(players);
  return t`${selectOrdinal(place, { one: "#st", two: "#nd", few: "#rd", other: "#th" })} of ${total} so far`;
}

/** By par, in a challenge that is scored by it. */
export function rankOf({ rank, par_rank }: Placing): number | null {
  return par_rank ?? rank;
}
