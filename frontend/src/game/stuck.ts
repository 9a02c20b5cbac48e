import { type Board, carry } from "./board";
import { HIDDEN } from "./cards";
import { isWon, legalMoves, workLeft } from "./rules";
import type { Variant } from "./variants";

/** Past this many positions the board gets the benefit of the doubt. */
const MOST_POSITIONS = 20_000;
const MOVES_PER_SLICE = 200;

/**
 * Whether no sequence of moves turns a card up or gets nearer the win than the board is now.
 * Every legal move is tried, and no hidden card is looked at.
 * The search shares the page's thread, so it yields after each short slice of work.
 */
export function* stuckSearch(variant: Variant, board: Board): Generator<void, boolean> {
  if (isWon(variant, board) || turnsCard(board)) return false;
  const work = workLeft(variant, board);
  const reached = new Map([[keyOf(board), board]]);
  let tried = 0;
  for (const position of reached.values()) {
    for (const move of legalMoves(variant, position)) {
      tried += 1;
      if (tried % MOVES_PER_SLICE === 0) yield;
      const next = carry(position, move);
      const key = keyOf(next);
      if (reached.has(key)) continue;
      if (turnsCard(next) || workLeft(variant, next) < work) return false;
      reached.set(key, next);
    }
    if (reached.size > MOST_POSITIONS) return false;
  }
  return true;
}

function turnsCard(board: Board): boolean {
  return board.columns.some((column) => column.at(-1) === HIDDEN);
}

/** The order of columns and of cells makes no difference, and the foundations hold the rest. */
function keyOf({ columns, cells }: Board): string {
  return `${columns.map((column) => column.join("")).sort()}/${[...cells].sort()}`;
}
