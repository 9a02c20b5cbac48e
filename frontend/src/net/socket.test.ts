import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Socket } from "./socket";

let wires: Wire[] = [];

/** Stands in for the browser's WebSocket, with the test as the server. */
class Wire {
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;
  answering = true;

  constructor() {
    wires.push(this);
  }

  send(text: string) {
    const { type, t } = JSON.parse(text);
    if (type !== "ping" || !this.answering) return;
    setTimeout(() => this.say({ type: "pong", t, now_at_ms: t + 150 }), 300);
  }

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  close() {}
}

const latest = () => wires.at(-1) as Wire;

function connected() {
  const listener = { message: vi.fn(), dropped: vi.fn(), stopped: vi.fn() };
  const socket = new Socket("ws://example", listener);
  latest().onopen?.();
  latest().say({ type: "room" });
  vi.advanceTimersByTime(300);
  return { socket, listener };
}

beforeEach(() => {
  wires = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Wire);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("an idle connection that answers pings is kept, through a wake too", () => {
  const { socket, listener } = connected();
  vi.advanceTimersByTime(60_000);
  socket.wake();
  vi.advanceTimersByTime(60_000);
  expect(listener.dropped).not.toHaveBeenCalled();
});

test.each([0, 1000, 3600])("a connection that dies after %i ms is noticed in ten seconds", (ms) => {
  const { listener } = connected();
  vi.advanceTimersByTime(ms);
  latest().answering = false;
  vi.advanceTimersByTime(10_000);
  expect(listener.dropped).toHaveBeenCalledOnce();
});

test("on waking, a dead connection is replaced within a second", () => {
  const { socket } = connected();
  latest().answering = false;
  socket.wake();
  vi.advanceTimersByTime(1000);
  expect(wires).toHaveLength(2);
});

test("waking does not wait for the next retry", () => {
  const { socket } = connected();
  latest().onclose?.({ code: 1006 });
  socket.wake();
  expect(wires).toHaveLength(2);
});

test("retries are never more than 2.5 s apart", () => {
  connected();
  for (let attempt = 1; attempt <= 40; attempt++) {
    latest().onclose?.({ code: 1013 });
    vi.advanceTimersByTime(2500);
    expect(wires).toHaveLength(attempt + 1);
  }
});

test("an attempt that hangs is given up", () => {
  const listener = { message: vi.fn(), dropped: vi.fn(), stopped: vi.fn() };
  new Socket("ws://example", listener);
  vi.advanceTimersByTime(9000);
  expect(listener.dropped).toHaveBeenCalledWith(false);
  expect(wires).toHaveLength(2);
});

test.each([4000, 4004, 4099])("close code %i means stop", (code) => {
  const { socket, listener } = connected();
  latest().onclose?.({ code });
  socket.wake();
  vi.advanceTimersByTime(60_000);
  expect(listener.stopped).toHaveBeenCalledOnce();
  expect(wires).toHaveLength(1);
});

test("nothing is sent while the connection is down", () => {
  const { socket } = connected();
  expect(socket.send({ type: "start" })).toBe(true);
  latest().onclose?.({ code: 1006 });
  expect(socket.send({ type: "start" })).toBe(false);
});
