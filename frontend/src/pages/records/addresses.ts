import { VARIANTS, type VariantId } from "../../game/variants";
import { navigate, place } from "../../shell/router";

type Query = Record<string, string | number | null | undefined>;

/** A path in which each `${part}` stays one part, whatever was typed in the address bar. */
export function at(fixed: TemplateStringsArray, ...parts: (string | number | undefined)[]): string {
  return String.raw(fixed, ...parts.map((part) => encodeURIComponent(part ?? "")));
}

/** `path` with those of `query` that have a value. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, `${value}`]] : []));
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Keeps a choice in the address, so that a reload or a copied link shows the same. */
export function choose(changes: Query): void {
  const { path, search } = place.value;
  const query = { ...Object.fromEntries(new URLSearchParams(search)), ...changes };
  navigate(withQuery(path, query), { replace: true });
}

export function chosenGame(query: URLSearchParams, otherwise: VariantId = "cells"): VariantId {
  const game = query.get("game")?.toLowerCase() ?? "";
  return Object.hasOwn(VARIANTS, game) ? (game as VariantId) : otherwise;
}
