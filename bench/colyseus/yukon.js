// Yukon Cells, as docs/rules.md has it. A card is suit * 13 + rank - 1, and a game changes in place.
import { createHash } from "node:crypto";

export const NAMES = [..."SHDC"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
const CARDS = new Map(NAMES.map((name, card) => [name, card]));

// Places 0 to 6 are the columns, 7 and 8 the cells, and 9 to 12 the foundations.
const FIRST_CELL = 7;
const FIRST_FOUNDATION = 9;
export const PLACES = 13;
const TARGETS = new Map(["1", "2", "3", "4", "5", "6", "7", "C1", "C2"].map((n, i) => [n, i]));
const EVERYWHERE = Array.from({ length: PLACES }, (_, place) => place);

const suit = (card) => Math.floor(card / 13);
const rank = (card) => (card % 13) + 1;
const red = (card) => suit(card) === 1 || suit(card) === 2;

export function shuffle(seed) {
  const keys = NAMES.map((name) => createHash("sha256").update(`${seed}:${name}`).digest("hex"));
  return [...keys.keys()].sort((a, b) => (keys[a] < keys[b] ? -1 : 1));
}

export class Game {
  constructor(deck) {
    this.deck = deck;
    this.restart();
  }

  restart() {
    const cards = [...this.deck];
    const sizes = [1, 6, 7, 8, 9, 10, 11, 0, 0, 0, 0, 0, 0];
    this.piles = sizes.map((size) => cards.splice(0, size));
    this.faceDown = [0, 1, 2, 3, 4, 5, 6, 0, 0, 0, 0, 0, 0];
    this.steps = [];
    this.turned = null;
    return EVERYWHERE;
  }

  /** The places that the move changed, or null if it is illegal. */
  play(move) {
    if (move === "restart") return this.restart();
    if (move === "undo") return this.undo();
    const card = CARDS.get(move.slice(0, 2));
    if (card === undefined || move[2] !== ">") return null;
    const to = move.slice(3) === "F" ? FIRST_FOUNDATION + suit(card) : TARGETS.get(move.slice(3));
    const from = this.piles.findIndex((pile) => pile.includes(card));
    const depth = this.piles[from].indexOf(card);
    const count = this.piles[from].length - depth;
    if (to === undefined || to === from || depth < this.faceDown[from]) return null;
    if ((from >= FIRST_FOUNDATION && count > 1) || !this.accepts(to, card, count)) return null;
    this.carry(from, to, count);
    const turns = depth > 0 && depth === this.faceDown[from];
    if (turns) this.faceDown[from] -= 1;
    this.turned = turns ? NAMES[this.piles[from][depth - 1]] : null;
    this.steps.push({ from, to, count, turns });
    return [from, to];
  }

  undo() {
    const step = this.steps.pop();
    if (!step) return null;
    this.carry(step.to, step.from, step.count);
    if (step.turns) this.faceDown[step.from] += 1;
    this.turned = null;
    return [step.from, step.to];
  }

  accepts(place, card, count) {
    const pile = this.piles[place];
    if (place >= FIRST_FOUNDATION) return count === 1 && rank(card) === pile.length + 1;
    if (place >= FIRST_CELL) return count === 1 && pile.length === 0;
    if (pile.length === 0) return rank(card) === 13;
    return red(card) !== red(pile.at(-1)) && rank(card) === rank(pile.at(-1)) - 1;
  }

  carry(from, to, count) {
    this.piles[to].push(...this.piles[from].splice(-count));
  }

  get progress() {
    let done = 42;
    for (let place = 0; place < FIRST_CELL; place++) done -= 2 * this.faceDown[place];
    for (let place = FIRST_FOUNDATION; place < PLACES; place++) done += this.piles[place].length;
    return Math.floor((100 * done) / 94);
  }

  /** A pile as its player sees it, a letter for each card. */
  show(place) {
    const hidden = this.faceDown[place];
    return String.fromCharCode(
      ...this.piles[place].map((card, i) => (i < hidden ? 63 : 64 + card)),
    );
  }
}
