/** The browser's own check of a deal. It hashes in script: plain HTTP has no `crypto.subtle`. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { cardOf, KING, SUITS } from "../../game/cards";
import type { Deal } from "../../game/replay";

export function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Whether this is the deal that the seed gives, by the shuffle in docs/rules.md. */
export function isDealOf(seed: string, deal: Deal): boolean {
  const deck = SUITS.flatMap((suit) => Array.from({ length: KING }, (_, n) => cardOf(n + 1, suit)));
  const keyed = deck.map((card) => hashOf(`${seed}:${card}`) + card).sort();
  return keyed.map((key) => key.slice(-2)).join() === deal.flat().join();
}
