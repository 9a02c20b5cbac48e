/** A game in play: a board and the line of moves that led to it. */
import {
  type Board,
  type CardMove,
  carry,
  columnAt,
  indexOf,
  isColumn,
  lift,
  type Place,
  readMove,
  withTop,
} from "./board";
import { type Card, HIDDEN } from "./cards";
import { finishing } from "./rules";
import type { Variant } from "./variants";

/** A card move that was played, with all that is needed to take it back. */
export interface Step extends CardMove {
  from: Place;
  turned: boolean;
}

export interface Game {
  board: Board;
  /** The card moves still standing, oldest first. */
  steps: readonly Step[];
}

/** Says which card lies at a depth of a column, if it knows. */
export type Reveal = (column: number, depth: number) => Card | undefined;

/** The game after a legal move. A card that it uncovers stays hidden unless `reveal` knows it. */
export function play(variant: Variant, game: Game, move: string, reveal: Reveal): Game {
  const cardMove = readMove(move);
  if (cardMove) return playCard(game, cardMove, reveal);
  if (move === "finish") {
    return { board: finishing(variant, game.board).at(-1) ?? game.board, steps: game.steps };
  }
  const kept = move === "undo" ? game.steps.length - 1 : 0;
  return {
    board: game.steps.slice(kept).reduceRight(takeBack, game.board),
    steps: game.steps.slice(0, kept),
  };
}

function playCard(game: Game, move: CardMove, reveal: Reveal): Game {
  let board = carry(game.board, move);
  const from = lift(game.board, move.card)?.from as Place;
  const left = isColumn(from) ? columnAt(board, from) : [];
  const turned = left.at(-1) === HIDDEN;
  if (turned) board = withTop(board, from, reveal(indexOf(from), left.length - 1) ?? HIDDEN);
  return { board, steps: [...game.steps, { card: move.card, to: move.to, from, turned }] };
}

function takeBack(board: Board, { card, from, turned }: Step): Board {
  return carry(turned ? withTop(board, from, HIDDEN) : board, { card, to: from });
}
