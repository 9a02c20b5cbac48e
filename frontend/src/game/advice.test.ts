import { describe, expect, test } from "vitest";
import { bestPlace, safeCard } from "./advice";
import type { Board } from "./board";
import { replayBoards } from "./replay";
import { stuckSearch } from "./stuck";
import { boardOf, CELLS, CLASSIC, dealOf, KINGS, vectors } from "./testing";
import type { Variant } from "./variants";

describe("a tap", () => {
  test.each([
    ["goes home before it goes to a column", "AH / 2S", "AH", "F"],
    ["takes the only column, group and all", "7H 2C / 8S", "7H", "2"],
    ["leaves two columns to the player", "7H / 8S / 8C", "7H", null],
    ["takes the first of several gaps", "3D KH / 8S", "KH", "3"],
    ["does not shuffle a King's column between gaps", "KH 3D / 8S", "KH", null],
    ["parks a card while both cells are free", "3D 9H", "9H", "C1"],
  ])("%s", (_, columns, card, place) => {
    expect(bestPlace(CELLS, boardOf(CELLS, columns), card)).toBe(place);
  });

  test("leaves the last free cell to the player", () => {
    expect(bestPlace(CELLS, boardOf(CELLS, "3D 9H", { cells: ["5C", null] }), "9H")).toBeNull();
  });

  test("leaves an Ace or a gap to the player in Kings", () => {
    expect(bestPlace(KINGS, boardOf(KINGS, "3D KH / AS"), "KH")).toBeNull();
  });

  test("does not bring a card down", () => {
    const board = boardOf(CELLS, "3S", { foundations: { S: 0, H: 2, D: 0, C: 0 } });
    expect(bestPlace(CELLS, board, "2H")).toBeNull();
  });
});

test.each([
  ["AH", { S: 0, H: 0, D: 0, C: 0 }, true],
  ["2H", { S: 1, H: 1, D: 0, C: 0 }, false],
  ["2H", { S: 1, H: 1, D: 0, C: 1 }, true],
  ["5H", { S: 4, H: 4, D: 2, C: 4 }, false],
  ["5H", { S: 3, H: 4, D: 4, C: 4 }, false],
  ["5H", { S: 4, H: 4, D: 3, C: 4 }, true],
])("with %s uncovered and %o home, safe is %s", (card, foundations, safe) => {
  const board = boardOf(CLASSIC, `KD ${card}`, { foundations });
  expect(safeCard(CLASSIC, board, new Set())).toBe(safe ? card : null);
});

function isStuck(variant: Variant, board: Board): boolean {
  const search = stuckSearch(variant, board);
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}

describe("stuck", () => {
  const rest = "?? 3D / ?? 3H / ?? 5D / ?? 5H";

  test("when the only moves go to and fro", () => {
    expect(isStuck(CLASSIC, boardOf(CLASSIC, `?? 8S 7H / ?? 8C / ?? JD / ${rest}`))).toBe(true);
  });

  test("not when going to and fro frees a card for its foundation", () => {
    const foundations = { S: 7, H: 0, D: 0, C: 0 };
    const board = boardOf(CLASSIC, `?? JH 8S 7H / ?? 8C / ?? JD / ${rest}`, { foundations });
    expect(isStuck(CLASSIC, board)).toBe(false);
  });

  test("not with a way on through both cells, but so with one of them taken", () => {
    const columns =
      "?? JH JD / ?? 3D 3H 3S / ?? 5D 5H 5S / ?? 7D 7H 7S / ?? 9D 9H 9S / ?? KD KH KS / ?? 3C 5C 7C";
    expect(isStuck(CELLS, boardOf(CELLS, columns))).toBe(false);
    expect(isStuck(CELLS, boardOf(CELLS, columns, { cells: ["9C", null] }))).toBe(true);
  });

  test("not with a way on through a foundation card", () => {
    const columns = "?? 5C JD / ?? 7S / ?? JH / ?? 9D / ?? 9H / ?? KD / ?? KH";
    const withHome = (H: number) =>
      boardOf(CLASSIC, columns, { foundations: { S: 0, H, D: 0, C: 0 } });
    expect([isStuck(CLASSIC, withHome(6)), isStuck(CLASSIC, withHome(5))]).toEqual([false, true]);
  });

  test("not with a way on by a King on an Ace", () => {
    const columns = `?? KS 9D / ?? AH / ?? JD / ${rest}`;
    expect(isStuck(KINGS, boardOf(KINGS, columns))).toBe(false);
    expect(isStuck(KINGS, boardOf(KINGS, columns.replace("AH", "AC")))).toBe(true);
  });

  test("not while a card is still turning up", () => {
    expect(isStuck(CLASSIC, boardOf(CLASSIC, `?? / ?? 8C / ?? JD / ${rest}`))).toBe(false);
  });

  test.each([CELLS, CLASSIC, KINGS])("never on the way to a win at $name", (variant) => {
    for (const { seed, moves } of vectors[variant.id].won) {
      const boards = replayBoards(variant.id, dealOf(seed), moves.split(" "));
      expect(boards.filter((board) => isStuck(variant, board))).toEqual([]);
    }
  });
});
