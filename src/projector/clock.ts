import { wrap } from '../screenplay/timing.ts';

/** A clip's time, worked out when asked, so that keeping it takes no timer. */
export class Clock {
  running = false;
  /** Seconds in the loop; 0 until there is a clip. */
  duration = 0;
  private startTime = 0;
  private startedAtMs = 0;

  /** Seconds into the loop at a moment of this thread's `performance.now()`. */
  timeAt(nowMs = performance.now()): number {
    if (!this.duration) return this.startTime;
    const elapsed = this.running ? Math.max(0, nowMs - this.startedAtMs) / 1000 : 0;
    return wrap(this.startTime + elapsed, this.duration);
  }

  set(time: number, running = this.running): void {
    this.startTime = time;
    this.startedAtMs = performance.now();
    this.running = running;
  }
}
