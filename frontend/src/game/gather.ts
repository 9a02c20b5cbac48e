import { type Board, type CardMove, carry, columnPlace } from "./board";
import { fits } from "./rules";
import type { Variant } from "./variants";

/** The board after each of the legal moves that merge sorted columns into one run of 52. */
export function gathering(variant: Variant, sorted: Board): Board[] {
  const boards = [];
  let board = sorted;
  while (board.columns.filter((column) => column.length > 0).length > 1) {
    // With no whole column to move, two closed runs of 26 are left, and one must be split.
    const move = join(variant, board, 1) ?? join(variant, board, Number.POSITIVE_INFINITY);
    if (!move) break;
    board = carry(board, move);
    boards.push(board);
  }
  return boards;
}

/** A move onto another run, of one of the first `reach` cards of a column. */
function join(variant: Variant, { columns }: Board, reach: number): CardMove | undefined {
  for (const [index, onto] of columns.entries()) {
    const top = onto.at(-1);
    const card = columns
      .flatMap((column) => (column === onto ? [] : column.slice(0, reach)))
      .find((each) => top && fits(variant, each, top));
    if (card) return { card, to: columnPlace(index) };
  }
  return undefined;
}
