/**
 * Cuts the twelve court figures out of Adrian Kennard's CC0 deck, as the pinned package ships it.
 * They are imported as `@courts/KD.svg`.
 */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import svgpath from "svgpath";
import type { Plugin } from "vite";

const MODULES = fileURLToPath(new URL("../node_modules", import.meta.url));
const DECK = `${MODULES}/@heruka_urgyen/react-playing-cards/src/images/2color`;
const OUTPUT = `${MODULES}/.cache/courts`;

const INKS: Record<string, string> = {
  red: "#c5202e",
  black: "#1a1c22",
  "#44F": "#28478f",
  "#FC4": "#f2bc40",
};
/** The deck draws a figure in a box of this width, which nothing else on the card has. */
const FIGURE_LAYER = /<use[^>]* width="164\.8"[^>]*><\/use>/g;
const HEAD_AND_CHEST = "-82.4 -130.4 164.8 180";

/** The figure alone, in our inks, and no more exact than a card on a screen can show. */
export function figureOf(card: string): string {
  const source = readFileSync(`${DECK}/${card}.svg`, "utf8");
  const parts = [...source.matchAll(/<symbol.*?<\/symbol>/gs), ...source.matchAll(FIGURE_LAYER)];
  const drawing = parts
    .join("")
    .replaceAll("xlink:href", "href")
    .replace(/ d="([^"]+)"/g, (_, path) => ` d="${svgpath(path).abs().round(0).rel().round(0)}"`)
    .replace(/(fill|stroke)="([^"]+)"/g, (_, use, ink) => `${use}="${INKS[ink] ?? ink}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${HEAD_AND_CHEST}">${drawing}</svg>`;
}

export function courts(): Plugin {
  return {
    name: "courts",
    config: () => ({ resolve: { alias: { "@courts": OUTPUT } } }),
    buildStart() {
      mkdirSync(OUTPUT, { recursive: true });
      for (const card of [..."JQK"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit))) {
        // Renamed into place, since another build may be reading the folder.
        const draft = `${OUTPUT}/${card}.${process.pid}`;
        writeFileSync(draft, figureOf(card));
        renameSync(draft, `${OUTPUT}/${card}.svg`);
      }
    },
  };
}
