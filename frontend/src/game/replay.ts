/** Boards of a finished race, whose deal is no longer a secret. */
import { type Board, emptyBoard } from "./board";
import { type Card, HIDDEN } from "./cards";
import { type Game, play } from "./game";
import { progress } from "./rules";
import { VARIANTS, type VariantId } from "./variants";

/** All 52 cards, column by column, base first. */
export type Deal = readonly (readonly Card[])[];

/** What the player saw at the deal and after each move of a log that the server accepted. */
export function replayBoards(id: VariantId, deal: Deal, moves: readonly string[]): Board[] {
  const columns = deal.map((column, index) =>
    column.map((card, depth) => (depth < index ? HIDDEN : card)),
  );
  let game: Game = { board: { ...emptyBoard(VARIANTS[id]), columns }, steps: [] };
  const boards = [game.board];
  for (const move of moves) {
    game = play(VARIANTS[id], game, move, (column, depth) => deal[column]?.[depth]);
    boards.push(game.board);
  }
  return boards;
}

/** From 0 at the deal to 100 at the win, as the server counts it. */
export function progressOf(id: VariantId, board: Board, dealt: Board): number {
  return progress(VARIANTS[id], board, dealt);
}
