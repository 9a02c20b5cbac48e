/** What the table does for the player, judged from the visible cards alone. */
import {
  type Board,
  columnAt,
  FOUNDATION,
  homeRank,
  isCell,
  isColumn,
  lift,
  type Place,
} from "./board";
import { ACE, type Card, isRed, rankOf, SUITS, suitOf } from "./cards";
import { readyForHome, targets } from "./rules";
import type { Variant } from "./variants";

/** The columns and the foundation that take the card, but for moving a whole column sideways. */
export function usefulTargets(variant: Variant, board: Board, card: Card): Place[] {
  const wholeColumn = board.columns.some((column) => column[0] === card);
  const isGap = (place: Place) => isColumn(place) && columnAt(board, place).length === 0;
  return targets(variant, board, card).filter(
    (place) => !isCell(place) && !(wholeColumn && isGap(place)),
  );
}

/** Where a tap sends the card. Null if it has nowhere to go, or if the player should choose. */
export function bestPlace(variant: Variant, board: Board, card: Card): Place | null {
  const from = lift(board, card)?.from;
  // A stray tap must not bring a card down.
  if (!from || from === FOUNDATION) return null;
  const useful = usefulTargets(variant, board, card);
  const [first] = useful;
  if (first === FOUNDATION) return first;
  if (first) {
    const allGaps = useful.every((place) => columnAt(board, place).length === 0);
    return useful.length === 1 || allGaps ? first : null;
  }
  const [cell, ...spare] = targets(variant, board, card).filter(isCell);
  return cell && spare.length > 0 ? cell : null;
}

/**
 * A card that can go home without costing the game, other than those to `leave`.
 * Nothing may still need it: neither a card that would lie on it, nor one that would lie on that.
 */
export function safeCard(variant: Variant, board: Board, leave: ReadonlySet<Card>): Card | null {
  const isSafe = (card: Card) =>
    rankOf(card) === ACE ||
    SUITS.every((suit) => {
      const lag = isRed(suit) === isRed(suitOf(card)) ? 2 : 1;
      return homeRank(board, suit) >= rankOf(card) - lag;
    });
  return readyForHome(variant, board).find((card) => !leave.has(card) && isSafe(card)) ?? null;
}
