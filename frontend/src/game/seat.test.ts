import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Board, writeMove } from "./board";
import { legalMoves } from "./rules";
import { RETRY_MS } from "./seat";
import { CELLS, CLASSIC, dealOf, dice, KINGS, Match } from "./testing";

const DEAL = dealOf("157847dca78a936e37e4e7336936fff5");
const OPENING = "QC>1 8H>3 4C>3 3C>1";
/** Its last move uncovers the 6 of diamonds in column 2. */
const TURNING = `${OPENING} JH>5 7S>3 TS>5`;
let match: Match;

beforeEach(() => {
  vi.useFakeTimers();
  match = new Match(CELLS, DEAL);
});
afterEach(() => vi.useRealTimers());

function expectInStep(moves: string) {
  match.settle();
  expect(match.moves).toBe(moves);
  expect(match.session.board.value).toEqual(match.game.board);
  expect(match.session.steps.value).toEqual(match.game.steps);
  expect(match.session.unsaved.value).toBe(0);
}

const topOf = (column: number) => match.session.board.value?.columns[column - 1]?.at(-1);

test("moves are drawn and sent without waiting for answers", () => {
  match.play(OPENING);
  expect(match.session.steps.value.map(writeMove).join(" ")).toBe(OPENING);
  expect(match.up.map((message) => "seq" in message && message.seq)).toEqual([1, 2, 3, 4]);
  expectInStep(OPENING);
});

test("an uncovered card turns up with the ack, and at once when it is uncovered again", () => {
  match.play(TURNING);
  expect(topOf(2)).toBe("??");
  match.settle();
  expect(topOf(2)).toBe("6D");
  match.session.undo();
  expect(match.session.board.value?.columns.flat()).not.toContain("6D");
  match.session.redo();
  expect(topOf(2)).toBe("6D");
});

test("moves made during an outage are sent afterwards", () => {
  match.drop();
  match.play(OPENING);
  match.session.undo();
  match.reconnect();
  expectInStep(`${OPENING} undo`);
});

test("a move whose ack was lost is not played twice, and those behind it are kept", () => {
  match.play(OPENING);
  match.serveOne();
  match.serveOne();
  match.drop();
  match.reconnect();
  expectInStep(OPENING);
  expect(match.session.news.value?.kind).toBe("move");
});

test.each(["rate_limited", "unavailable"] as const)(
  "a move refused as %s is sent again",
  (code) => {
    match.refuseNext = code;
    match.play(OPENING);
    match.settle();
    expect(match.session.steps.value).toHaveLength(4);
    vi.advanceTimersByTime(RETRY_MS);
    expectInStep(OPENING);
  },
);

test("a refused move is rolled back with those behind it, and play goes on", () => {
  match.refuseNext = "illegal_move";
  match.play(OPENING);
  expectInStep("");
  expect(match.session.news.value).toEqual({ kind: "rollback", reason: "No." });
  match.play("8H>3");
  expectInStep("8H>3");
});

test("another tab's move wins over one made here during an outage", () => {
  match.drop();
  match.play("QC>1 8H>3");
  match.store("KD>C1");
  match.reconnect();
  expectInStep("KD>C1");
});

test("the undo history survives a reload", () => {
  const dealt = match.game.board;
  for (const move of TURNING.split(" ")) match.store(move);
  match.session.receive(match.boardMessage());
  match.session.rewind(0);
  expect(match.session.board.value).toEqual(dealt);
});

test("unsent moves outlast a reload, and none that landed is played twice", () => {
  match.play(OPENING);
  match.serveOne();
  match.reload();
  expectInStep(OPENING);
  expect(match.session.unsent.value).toBeNull();
});

test("a card that was seen before an undo can be moved offline, across a reload", () => {
  match.play(TURNING);
  match.session.undo();
  match.settle();
  match.drop();
  match.play("TS>5 6D>C1");
  match.reload();
  expectInStep(`${TURNING} undo TS>5 6D>C1`);
});

test("kept moves give way to those made since on another device, and the player is told", () => {
  match.drop();
  match.play("QC>1 8H>3");
  match.store("KD>C1");
  match.reload();
  expectInStep("KD>C1");
  expect(match.session.news.value?.kind).toBe("rollback");
});

test.each([
  { stored: null },
  { stored: { board: {}, steps: [] }, pending: ["undo"] },
  { pending: 7 },
  { seen: 7 },
  { storedSeq: "x" },
])("kept moves that are damaged as %j leave the game playable", (damage) => {
  match.play("QC>1");
  match.reload({ ...match.session.unsent.value, ...damage });
  match.play("8H>3");
  expectInStep("8H>3");
});

test("another race's messages are ignored", () => {
  match.store("QC>1");
  match.session.receive({ ...match.boardMessage(), race: "earlier" });
  expect(match.session.steps.value).toEqual([]);
});

test.each([CELLS, CLASSIC, KINGS])(
  "no move is lost or doubled on a bad line, in $name",
  (variant) => {
    for (let seed = 0; seed < 12; seed += 1) {
      const roll = dice(seed);
      match = new Match(variant, dealOf(String(seed)));
      const made: string[] = [];
      const move = () => {
        const moves = legalMoves(variant, match.session.board.value as Board);
        const chosen = moves[roll(moves.length)];
        if (chosen) match.session.move(chosen);
        if (chosen) made.push(writeMove(chosen));
      };
      const undo = () => {
        if (match.session.steps.value.length > 0) made.push("undo");
        match.session.undo();
      };
      const reload = () => {
        match.reload();
        match.session.configure({ paused: true });
      };
      const balk = () => {
        match.refuseNext = roll(2) ? "rate_limited" : "unavailable";
      };
      const [serve, deliver] = [() => match.serveOne(), () => match.deliverOne()];
      const network = [serve, serve, serve, deliver, deliver, deliver, () => match.reconnect()];
      const mishaps = [balk, reload, () => match.drop(), () => vi.advanceTimersByTime(RETRY_MS)];
      const events = [move, move, move, undo, ...network, ...network, ...network, ...mishaps];
      match.session.configure({ paused: true });
      for (let count = 0; count < 400; count += 1) events[roll(events.length)]?.();

      match.refuseNext = null;
      match.reconnect();
      match.settle();
      vi.advanceTimersByTime(RETRY_MS);
      expectInStep(made.join(" "));
    }
  },
);

test("two tabs that play at once end up with the stored board", () => {
  for (let seed = 0; seed < 40; seed += 1) {
    const roll = dice(seed);
    match = new Match(CELLS, dealOf(String(seed)));
    match.session.configure({ paused: true });
    const anyMove = (board: Board) => {
      const moves = legalMoves(CELLS, board).map(writeMove);
      return moves[roll(moves.length)] ?? "restart";
    };
    const here = () => match.play(anyMove(match.session.board.value as Board));
    const there = () => {
      match.store(anyMove(match.game.board));
      match.down.push(match.boardMessage());
    };
    const [serve, deliver] = [() => match.serveOne(), () => match.deliverOne()];
    const events = [here, here, () => match.session.undo(), there, serve, serve, serve, serve];
    events.push(deliver, deliver, deliver, deliver, deliver, deliver);
    for (let count = 0; count < 200; count += 1) events[roll(events.length)]?.();
    match.settle();
    expectInStep(match.moves);
  }
});
