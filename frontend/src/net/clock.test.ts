import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./clock";

beforeEach(() => void vi.useFakeTimers({ now: 10_000 }));
afterEach(() => void vi.useRealTimers());

test("a device that is an hour slow reads the server's time", () => {
  const clock = new ServerClock();
  clock.observe(1000, 3_601_050, 1100);
  expect(clock.now()).toBe(3_610_000);
});

test("a pong that was held up does not spoil a quick one", () => {
  const clock = new ServerClock();
  clock.observe(1000, 1510, 1020);
  clock.observe(2000, 2510, 5000);
  expect(clock.now()).toBe(10_500);
});

test("one pong is enough after a clock has jumped", () => {
  const clock = new ServerClock();
  clock.observe(1000, 1010, 1020);
  clock.observe(2000, 92_100, 2200);
  expect(clock.now()).toBe(100_000);
});
