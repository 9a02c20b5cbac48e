import { expect, test } from "vitest";
import { match } from "./match";

test("a path fits a pattern part for part", () => {
  expect(match("", "")).toEqual({});
  expect(match("r/:code", "r/K7QW2M/")).toEqual({ code: "K7QW2M" });
  expect(match("r/:code", "r")).toBeNull();
  expect(match("r/:code", "races/42")).toBeNull();
});

test("params are decoded, and a broken escape is kept as typed", () => {
  expect(match("r/:code", "r/k7q%20w2m")).toEqual({ code: "k7q w2m" });
  expect(match("r/:code", "r/100%")).toEqual({ code: "100%" });
});
