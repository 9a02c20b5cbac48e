import { signal } from "@preact/signals";

/**
 * The server's time, as well as pings can tell it.
 *
 * The server read its clock at some moment between a ping and its pong, which bounds the offset
 * from both sides. Each pong narrows the bounds; one that contradicts them means that a clock has
 * jumped, and starts them afresh.
 */
export class ServerClock {
  private least = 0;
  private most = 0;
  private measured = false;
  /** A signal, so that whatever shows the time is corrected as soon as a pong corrects it. */
  private readonly offsetMs = signal(0);

  observe(sentAtMs: number, serverAtMs: number, receivedAtMs: number): void {
    const [least, most] = [serverAtMs - receivedAtMs, serverAtMs - sentAtMs];
    const agrees = this.measured && least <= this.most && most >= this.least;
    this.least = agrees ? Math.max(this.least, least) : least;
    this.most = agrees ? Math.min(this.most, most) : most;
    this.measured = true;
    this.offsetMs.value = (this.least + this.most) / 2;
  }

  now(): number {
    // Unlike performance.now(), the wall clock keeps running while a phone sleeps.
    return Date.now() + this.offsetMs.value;
  }
}
