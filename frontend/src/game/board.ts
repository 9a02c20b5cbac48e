/** Where the cards lie, as far as the player can see, and how they are carried about. */
import { type Card, cardOf, HIDDEN, rankOf, SUITS, type Suit, suitOf } from "./cards";
import type { Variant } from "./variants";

/** `1` to `7` for a column, `C1` or `C2` for a cell, `F` for the card's own foundation. */
export type Place = string;
export type Column = readonly Card[];

/** A column that ends in a hidden card is waiting for the server to say what it turned up. */
export interface Board {
  readonly columns: readonly Column[];
  readonly cells: readonly (Card | null)[];
  readonly foundations: Readonly<Partial<Record<Suit, number>>>;
}

export interface CardMove {
  card: Card;
  to: Place;
}

/** A card that can be picked up, with those that come along. */
export interface Lift {
  from: Place;
  group: Column;
}

export const FOUNDATION: Place = "F";

export const columnPlace = (index: number): Place => String(index + 1);
export const cellPlace = (index: number): Place => `C${index + 1}`;
export const isCell = (place: Place): boolean => place.startsWith("C");
export const isColumn = (place: Place): boolean => place !== FOUNDATION && !isCell(place);
/** Which column or which cell, from 0. */
export const indexOf = (place: Place): number => Number(place.at(-1)) - 1;

export function writeMove({ card, to }: CardMove): string {
  return `${card}>${to}`;
}

/** Null for `undo`, `restart` and `finish`. */
export function readMove(move: string): CardMove | null {
  const [card, to] = move.split(">");
  return card && to ? { card, to } : null;
}

export function emptyBoard(variant: Variant): Board {
  return {
    columns: Array.from({ length: 7 }, () => []),
    cells: Array.from({ length: variant.cells }, () => null),
    foundations: variant.foundations ? { S: 0, H: 0, D: 0, C: 0 } : {},
  };
}

export function columnAt(board: Board, place: Place): Column {
  return board.columns[indexOf(place)] ?? [];
}

export function faceDown(column: Column): number {
  return column.lastIndexOf(HIDDEN) + 1;
}

export function homeRank(board: Board, suit: Suit): number {
  return board.foundations[suit] ?? 0;
}

export function cardsHome(board: Board): number {
  return SUITS.reduce((sum, suit) => sum + homeRank(board, suit), 0);
}

export function cardsHidden(board: Board): number {
  return board.columns.reduce((sum, column) => sum + faceDown(column), 0);
}

/** Every card that can be picked up. */
export function liftable(board: Board): Card[] {
  const homes = SUITS.filter((suit) => homeRank(board, suit) > 0);
  return [
    ...board.columns.flat().filter((card) => card !== HIDDEN),
    ...board.cells.filter((card) => card !== null),
    ...homes.map((suit) => cardOf(homeRank(board, suit), suit)),
  ];
}

/** Null if the card is face down, or under another on its foundation. */
export function lift(board: Board, card: Card): Lift | null {
  if (card === HIDDEN) return null;
  for (const [index, column] of board.columns.entries()) {
    const depth = column.indexOf(card);
    if (depth >= 0) return { from: columnPlace(index), group: column.slice(depth) };
  }
  const cell = board.cells.indexOf(card);
  if (cell >= 0) return { from: cellPlace(cell), group: [card] };
  const onTop = homeRank(board, suitOf(card)) === rankOf(card);
  return onTop ? { from: FOUNDATION, group: [card] } : null;
}

/** Takes a card and its group to another place, with no questions asked. */
export function carry(board: Board, { card, to }: CardMove): Board {
  const lifted = lift(board, card);
  if (!lifted) throw new Error(`${card} cannot be lifted`);
  const { from, group } = lifted;
  const home = to === FOUNDATION ? rankOf(card) : rankOf(card) - 1;
  return {
    columns: board.columns.map((column, index) => {
      if (columnPlace(index) === from) return column.slice(0, -group.length);
      return columnPlace(index) === to ? [...column, ...group] : column;
    }),
    cells: board.cells.map((held, index) => {
      if (cellPlace(index) === to) return card;
      return held === card ? null : held;
    }),
    foundations:
      from === FOUNDATION || to === FOUNDATION
        ? { ...board.foundations, [suitOf(card)]: home }
        : board.foundations,
  };
}

/** The board with a column's top card turned: up to show `card`, or down if that is hidden. */
export function withTop(board: Board, place: Place, card: Card): Board {
  const columns = board.columns.map((column, index) =>
    columnPlace(index) === place ? [...column.slice(0, -1), card] : column,
  );
  return { cells: board.cells, foundations: board.foundations, columns };
}
