import { expect, test } from "vitest";
import type { Challenge, ChallengeEntry, Status } from "../../net/protocol";
import { allHavePlayed, formatWindow, placedIn, standingIn, verdictOf } from "./words";

/** The leaders are those in first place who moved, as on the server. */
function table(...rows: [name: string, place: number, status: Status, moves: number][]) {
  const entries = rows.map(([name, place, status, moves]) => ({
    player: { id: name, name },
    place,
    status,
    moves,
    placed: moves > 0,
    elapsed_ms: status === "won" ? 1000 : null,
  }));
  const leaders = rows.filter(([, place, , moves]) => place === 1 && moves).map(([name]) => name);
  return { entries: entries as ChallengeEntry[], leaders, scoring: "time" as const };
}

test("a window is given in its largest whole unit", () => {
  const windows = [90, 3600, 129_600, 259_200, 604_800].map(formatWindow);
  expect(windows).toEqual(["1 min 30 s", "1 hour", "36 hours", "3 days", "1 week"]);
});

test("only someone who finished, and did so first, is said to have won", () => {
  expect(verdictOf(table(["Ann", 1, "timed_out", 0]))).toBe("Nobody played.");
  expect(verdictOf(table(["Ann", 1, "resigned", 9]))).toBe("Nobody finished.");
  expect(verdictOf(table(["Ann", 1, "won", 9], ["Bo", 1, "won", 9]), "Ann")).toBe("It is a draw!");
  const decided = table(["Ann", 1, "won", 9], ["Bo", 2, "won", 9]);
  expect(verdictOf(decided, "Ann")).toBe("You won!");
  expect(verdictOf(decided, "Bo")).toBe("\u2068Ann\u2069 won!");
});

test("two who gave up without moving share no place", () => {
  const heat = table(["Ann", 1, "resigned", 0], ["Bo", 1, "resigned", 0]);
  expect(placedIn(heat)).toEqual([]);
  expect(
    [true, false].map((closed) => standingIn({ ...heat, closed, state: "saved" }, "Ann")),
  ).toEqual(["You made no move. It did not count for your rating.", null]);
});

test.each([
  [{}, true],
  [{ waiting: [{}] }, false],
  [{ playing: [{}] }, false],
  [{ club: null }, false],
  [{ can_start: false }, false],
])("a club's challenge with %j waits for nobody: %s", (facts, expected) => {
  const open = { club: "c", can_start: true, entries: [{}], waiting: [], playing: [] };
  expect(allHavePlayed({ ...open, ...facts } as unknown as Challenge)).toBe(expected);
});
