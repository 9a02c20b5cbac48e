/** Cards, places and moves in words, for notices and screen readers. */
import {
  type Board,
  type CardMove,
  columnAt,
  FOUNDATION,
  homeRank,
  indexOf,
  isCell,
  isColumn,
  lift,
  type Place,
  readMove,
} from "./board";
import { type Card, cardOf, HIDDEN, isRed, KING, rankOf, suitOf } from "./cards";
import type { Variant } from "./variants";

export const SUIT_WORDS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANK_WORDS: Record<number, string> = { 1: "Ace", 11: "Jack", 12: "Queen", 13: "King" };
const COMMAND_WORDS: Record<string, string> = {
  undo: "Undo",
  restart: "Back to the deal",
  finish: "Every card to the foundations",
};

const rankWord = (rank: number) => RANK_WORDS[rank] ?? String(rank);

export function cardName(card: Card): string {
  return `${rankWord(rankOf(card))} of ${SUIT_WORDS[suitOf(card)]}`;
}

export function placeName(place: Place): string {
  if (place === FOUNDATION) return "its foundation";
  return `${isCell(place) ? "cell" : "column"} ${indexOf(place) + 1}`;
}

export function placeNames(places: readonly Place[]): string {
  return places.map(placeName).join(" or ");
}

export function describeMove(move: string): string {
  const read = readMove(move);
  return read ? `${cardName(read.card)} to ${placeName(read.to)}` : (COMMAND_WORDS[move] ?? move);
}

/** What a column must offer before it takes the card. */
export function whatItNeeds(variant: Variant, card: Card): string {
  const rank = rankOf(card);
  const [own, other] = isRed(suitOf(card)) ? ["red", "black"] : ["black", "red"];
  if (rank < KING) return `A ${own} ${rankWord(rank)} needs a ${other} ${rankWord(rank + 1)}.`;
  return variant.wraps
    ? `A ${own} King needs a ${other} Ace or an empty column.`
    : "A King needs an empty column.";
}

/** Why an illegal move is illegal. */
export function whyNot(variant: Variant, board: Board, { card, to }: CardMove): string {
  const lifted = lift(board, card);
  if (!lifted) return "That card cannot be picked up.";
  if (lifted.from === to) return "That card is already there.";
  if (isColumn(to)) {
    const top = columnAt(board, to).at(-1);
    if (top === HIDDEN) return "That column's card has not turned up yet.";
    return top ? whatItNeeds(variant, card) : "Only a King can fill an empty column.";
  }
  if (isCell(to)) {
    if (variant.cells === 0) return "This game has no cells.";
    return lifted.group.length > 1
      ? "A cell holds one card, never a group."
      : "That cell is taken.";
  }
  if (!variant.foundations) return "This game has no foundations.";
  if (lifted.group.length > 1) return "Only an uncovered card can go to a foundation.";
  return `The ${cardName(cardOf(homeRank(board, suitOf(card)) + 1, suitOf(card)))} goes first.`;
}

/** The whole board, a sentence to a pile. */
export function describeBoard(board: Board): string {
  const list = (cards: readonly Card[]) =>
    cards
      .filter((card) => card !== HIDDEN)
      .map(cardName)
      .join(", ") || "empty";
  const columns = board.columns.map((column, index) => {
    const hidden = column.filter((card) => card === HIDDEN).length;
    return `Column ${index + 1}: ${hidden ? `${hidden} face down, ` : ""}${list(column)}.`;
  });
  const cells = board.cells.map((card, index) => `Cell ${index + 1}: ${list(card ? [card] : [])}.`);
  const homes = Object.entries(board.foundations).flatMap(([suit, rank]) =>
    rank ? [cardOf(rank, suit as keyof typeof SUIT_WORDS)] : [],
  );
  return [...columns, ...cells, ...(homes.length ? [`Foundations: ${list(homes)}.`] : [])].join(
    " ",
  );
}
