import type { Tier } from '../../stage/frame.ts';
import { Governor } from './governor.ts';
import type { Screen } from './screen.ts';
import type { SharedStage } from './shared-stage.ts';

const isGoverned = (screen: Screen): boolean => screen.playing && screen.cue.quality === 'auto';

/** Paints every screen that wants a frame, at the display's rate, and asks for no frame when none does. */
export class FrameLoop {
  readonly screens: Screen[] = [];
  readonly governor = new Governor((tier) => this.costOf(tier));
  private request = 0;
  private lastTickMs = 0;

  constructor(private readonly stage: SharedStage) {}

  /** Call after any change to a screen. */
  wake(): void {
    if (this.screens.some(wantsFrame)) {
      this.request ||= requestAnimationFrame(this.tick);
    } else {
      cancelAnimationFrame(this.request);
      this.request = this.lastTickMs = 0;
    }
  }

  private readonly tick = (nowMs: number): void => {
    this.request = 0;
    if (this.stage.lost) return this.stage.revive();
    if (this.lastTickMs && this.screens.some(isGoverned)) this.governor.note(nowMs - this.lastTickMs);
    this.lastTickMs = nowMs;
    // Backwards, since a screen that fails leaves the list.
    for (let index = this.screens.length - 1; index >= 0; index--) {
      const screen = this.screens[index]!;
      try {
        if (screen.wantsFrame) screen.paint(this.stage, this.governor, nowMs);
      } catch (error) {
        if (!this.stage.lost) screen.mounting.fail(error);
      }
    }
    this.wake();
  };

  /** Milliseconds that the playing screens take to draw, GPU included, if `auto` means `tier`. */
  private costOf(tier: Tier): number {
    this.stage.finish();
    const startMs = performance.now();
    for (const screen of this.screens.filter(({ playing }) => playing)) {
      this.stage.draw(screen.production!, screen.compose({ tier, scale: this.governor.scale }));
    }
    this.stage.finish();
    return performance.now() - startMs;
  }
}

const wantsFrame = (screen: Screen): boolean => screen.wantsFrame;
