import { expect, test } from "vitest";
import { isLocalOnly } from "./server";

test.each(["localhost:8000", "cards.localhost", "127.0.0.1", "127.1.2.3", "[::1]", "0.0.0.0"])(
  "a link to %s is of no use to a friend",
  (host) => expect(isLocalOnly(`http://${host}/r/K7QW2M`)).toBe(true),
);

test.each(["192.168.1.4:8000", "example.org", "localhost.example.org", "127.example.org"])(
  "a link to %s can be shared",
  (host) => expect(isLocalOnly(`http://${host}/r/K7QW2M`)).toBe(false),
);
