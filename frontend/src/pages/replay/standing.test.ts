import { expect, test } from "vitest";
import type { FinishedRace, Placing } from "../../net/protocol";
import { resultLines } from "./standing";

const ANN = {
  player: { id: "a", name: "Ann" },
  place: 1,
  elapsed_ms: 184_000,
  mark: null,
  won: true,
};

test.each<[Partial<FinishedRace>, Partial<Placing>, string[]]>([
  [{ kind: "heat" }, { rank: 2, of: 4 }, ["🥈 Ann · 3:04", "2nd of 4"]],
  [
    { kind: "heat" },
    { rank: 2, of: 2, mark: "too_fast", won: false },
    ["2nd Ann · 3:04", "2nd of 2"],
  ],
  [{ kind: "challenge" }, { rank: 1, of: 2, mark: "too_fast" }, ["🥇 Ann · 3:04", "1st of 2"]],
  [
    { kind: "daily", withheld_until_ms: 1 },
    { rank: 5, of: 9 },
    ["5th Ann · 3:04", "5th of 9 so far"],
  ],
  [{ kind: "daily" }, { rank: null, of: 9, mark: "voided" }, []],
  [{ kind: "race" }, { rank: 1, of: 2 }, ["🥇 Ann · 3:04"]],
  [{ kind: "practice" }, { rank: 1, of: 1 }, ["1st Ann · 3:04"]],
])("%j with %j is shared with the server's place", (facts, placing, lines) => {
  const race = { withheld_until_ms: null, ...facts, results: [{ ...ANN, ...placing }] };
  expect(resultLines(race as FinishedRace)).toEqual(lines);
});
