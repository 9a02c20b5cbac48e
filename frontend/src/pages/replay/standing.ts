/** Where the results of a stored race stand, on its page and in a chat. */
import { type FinishedRace, KINDS, type Placing } from "../../net/protocol";
import { attemptRow, tableLines } from "../../ui/text/chat-lines";
import { placeAmong, placeSoFar, rankOf } from "../../ui/text/places";

/** A game that nobody else played has beaten nobody. */
export function earnsMedal({ of, won }: Placing): boolean {
  return of > 1 && won;
}

/** `2nd of 4`, for an attempt, whose rivals are not in its own race. */
export function placeInContest(race: FinishedRace, placing: Placing): string | null {
  const [rank, { of }] = [rankOf(placing), placing];
  if (rank === null || KINDS[race.kind].deals !== "attempt") return null;
  return race.withheld_until_ms === null ? placeAmong(rank, of) : placeSoFar(rank, of);
}

/** For those who have a place. */
export function resultLines(race: FinishedRace, myId?: string): string[] {
  const placed = race.results.filter(({ rank }) => rank !== null);
  const rows = placed.map((each) => ({
    ...attemptRow(rankOf(each), each, KINDS[race.kind].deals === "attempt"),
    medal: earnsMedal(each),
  }));
  return [...tableLines(rows, myId), ...placed.flatMap((each) => placeInContest(race, each) ?? [])];
}
