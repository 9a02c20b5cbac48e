import { signal } from "@preact/signals";

export const SPEEDS = [1, 2, 4, 8, 16];
/** A hidden tab gets no frames, and should come back to where it was. */
const LONGEST_FRAME_MS = 250;

/** The one clock that a replay's boards and chart follow. */
export class Playback {
  readonly atMs = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(4);
  private frame = 0;

  constructor(readonly lengthMs: number) {}

  /** Stops at a moment. */
  seek(atMs: number): void {
    this.pause();
    this.atMs.value = Math.min(Math.max(0, atMs), this.lengthMs);
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing.value = false;
  }

  play(): void {
    this.seek(this.atMs.value < this.lengthMs ? this.atMs.value : 0);
    this.playing.value = true;
    const advance = (lastMs?: number) => (nowMs: number) => {
      const passedMs = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS) * this.speed.value;
      if (this.atMs.value + passedMs >= this.lengthMs) return this.seek(this.lengthMs);
      this.atMs.value += passedMs;
      this.frame = requestAnimationFrame(advance(nowMs));
    };
    this.frame = requestAnimationFrame(advance());
  }
}
