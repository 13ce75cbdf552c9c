import { Clock } from '../../projector/clock.ts';

const prefersCalm = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Play, pause and seek as on a `<video>`, with the same events. They work before the stage has loaded. */
export class Transport {
  readonly clock = new Clock();
  /** Unset until someone chooses or a clip begins. */
  private wantsPause?: boolean;

  constructor(
    private readonly host: EventTarget,
    private readonly onChange: () => void,
  ) {}

  get paused(): boolean {
    return this.wantsPause ?? prefersCalm();
  }

  setPaused(paused: boolean): void {
    const changed = paused !== this.paused;
    this.wantsPause = paused;
    this.clock.set(this.clock.timeAt(), !paused);
    this.onChange();
    if (changed) this.host.dispatchEvent(new Event(paused ? 'pause' : 'play'));
  }

  seek(time: number): void {
    if (!Number.isFinite(+time)) throw new TypeError('currentTime must be a number of seconds, such as 1.5.');
    this.clock.set(+time);
    this.onChange();
    this.host.dispatchEvent(new Event('timeupdate'));
  }

  /** Starts a new clip: from the top and playing unless motion is reduced, or else as things stand. */
  begin(seconds: number, asThingsStand: boolean): void {
    const time = asThingsStand ? this.clock.timeAt() : 0;
    this.clock.duration = seconds;
    this.clock.set(time);
    this.setPaused(asThingsStand ? this.paused : prefersCalm());
    this.seek(time);
  }
}
