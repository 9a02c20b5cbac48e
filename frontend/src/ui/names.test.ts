import { expect, test } from "vitest";
import { nameInText, tagOf } from "./names";

const zoe = { id: "11111abc", name: "Zoë" };

test("a name that nobody shares needs no tag", () => {
  expect(tagOf(zoe, [zoe, { id: "22222def", name: "Zed" }])).toBeNull();
});

test.each(["Zoë", "ZOE", "Zo e", "Zo\u200bë"])("%s is a namesake of Zoë", (name) => {
  const other = { id: "22222def", name };
  expect([tagOf(zoe, [zoe, other]), tagOf(other, [zoe, other])]).toEqual(["#abc", "#def"]);
});

test("a tag grows until it tells namesakes apart", () => {
  expect(tagOf(zoe, [{ id: "22221abc", name: "Zoë" }])).toBe("#11abc");
});

test("a name in a sentence is isolated from the words around it", () => {
  expect(nameInText({ id: "1", name: "نور" })).toBe("\u2068نور\u2069");
});
