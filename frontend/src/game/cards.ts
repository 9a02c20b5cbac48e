/** A card as the protocol writes it: rank, then suit, as in `TD`. */
export type Card = string;
export type Suit = "S" | "H" | "D" | "C";

export const HIDDEN: Card = "??";
export const SUITS: readonly Suit[] = ["S", "H", "D", "C"];
export const ACE = 1;
export const KING = 13;

const RANKS = "A23456789TJQK";

/** From 1 for an Ace to 13 for a King; 0 for a hidden card. */
export function rankOf(card: Card): number {
  return RANKS.indexOf(card.charAt(0)) + 1;
}

export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

export function cardOf(rank: number, suit: Suit): Card {
  return RANKS.charAt(rank - 1) + suit;
}

export function isRed(suit: Suit): boolean {
  return suit === "H" || suit === "D";
}
