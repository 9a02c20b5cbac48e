import { expect, test } from "vitest";
import { readCode } from "./rooms";

test.each([
  "K7QW2M",
  " k7q w2m\n",
  "k7q-w2m",
  "Ｋ７ＱＷ２Ｍ",
  "r/k7qw2m",
  "https://example.org/r/K7QW2M",
  "example.org:8443/r/cards/r/k7qw2m/?watch=1#top",
  "Race me at solitaire! http://192.168.1.4:8000/r/K7QW2M. Quick!",
])("%j is room K7QW2M", (typed) => {
  expect(readCode(typed)).toBe("K7QW2M");
});
