/** The browser's copy of the rules. The server has the last word; common vectors keep them alike. */
import {
  type Board,
  type CardMove,
  type Column,
  cardsHidden,
  cardsHome,
  carry,
  cellPlace,
  columnPlace,
  FOUNDATION,
  faceDown,
  homeRank,
  lift,
  liftable,
  type Place,
} from "./board";
import { ACE, type Card, HIDDEN, isRed, KING, rankOf, suitOf } from "./cards";
import type { Variant } from "./variants";

const DECK_SIZE = 52;
const HIDDEN_AT_DEAL = 21;
/** Turning a card up counts double in progress: it is what moves a game on. */
const TURN_WEIGHT = 2;

/** Columns build down in alternating colours. */
export function fits(variant: Variant, card: Card, on: Card): boolean {
  const wanted = rankOf(on) === ACE && variant.wraps ? KING : rankOf(on) - 1;
  return rankOf(card) === wanted && isRed(suitOf(card)) !== isRed(suitOf(on));
}

/** A gap takes only a King. */
function accepts(variant: Variant, column: Column, card: Card): boolean {
  const top = column.at(-1);
  return top ? fits(variant, card, top) : rankOf(card) === KING;
}

function isNextHome(board: Board, card: Card): boolean {
  return homeRank(board, suitOf(card)) === rankOf(card) - 1;
}

/** Every place that takes the card. Each empty column and each empty cell is one. */
export function targets(variant: Variant, board: Board, card: Card): Place[] {
  const lifted = lift(board, card);
  if (!lifted) return [];
  const places: Place[] = [];
  const alone = lifted.group.length === 1;
  if (alone && variant.foundations && isNextHome(board, card)) places.push(FOUNDATION);
  board.columns.forEach((column, index) => {
    if (accepts(variant, column, card)) places.push(columnPlace(index));
  });
  board.cells.forEach((held, index) => {
    if (alone && !held) places.push(cellPlace(index));
  });
  return places.filter((place) => place !== lifted.from);
}

export function legalMoves(variant: Variant, board: Board): CardMove[] {
  if (isWon(variant, board)) return [];
  return liftable(board).flatMap((card) =>
    targets(variant, board, card).map((to) => ({ card, to })),
  );
}

/** The face-up cards that lie on a face-up card which they do not fit. */
export function misfits(variant: Variant, column: Column): Card[] {
  const hidden = faceDown(column);
  return column.filter(
    (card, depth) => depth > hidden && !fits(variant, card, column[depth - 1] as Card),
  );
}

/** Zero at the win, and lower for each step towards it. */
export function workLeft(variant: Variant, board: Board): number {
  const toPlace = variant.foundations
    ? DECK_SIZE - cardsHome(board)
    : board.columns.flatMap((column) => misfits(variant, column)).length;
  return TURN_WEIGHT * cardsHidden(board) + toPlace;
}

export function isWon(variant: Variant, board: Board): boolean {
  return workLeft(variant, board) === 0;
}

/** From 0 at the deal to 100 at the win. */
export function progress(variant: Variant, board: Board, dealt: Board): number {
  const whole = variant.foundations
    ? TURN_WEIGHT * HIDDEN_AT_DEAL + DECK_SIZE
    : workLeft(variant, dealt);
  return Math.floor((100 * (whole - workLeft(variant, board))) / whole);
}

/** The uncovered cards that their foundations would take, lowest first. */
export function readyForHome(variant: Variant, board: Board): Card[] {
  if (!variant.foundations) return [];
  return [...board.columns.map((column) => column.at(-1)), ...board.cells]
    .filter((card): card is Card => !!card && card !== HIDDEN && isNextHome(board, card))
    .sort((one, other) => rankOf(one) - rankOf(other));
}

/** The board after each card of a `finish`; none unless foundation moves alone win. */
export function finishing(variant: Variant, board: Board): Board[] {
  if (cardsHidden(board) > 0) return [];
  const boards = [];
  for (let now = board; !isWon(variant, now); boards.push(now)) {
    const [card] = readyForHome(variant, now);
    if (!card) return [];
    now = carry(now, { card, to: FOUNDATION });
  }
  return boards;
}
