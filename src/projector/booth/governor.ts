import { TIERS, type Tier } from '../../stage/frame.ts';

const REVIEW = { everyMs: 500, leastFrames: 4 };
/** A power cap of 30 frames a second gets no more work than 60 would, and no display asks for more than 120. */
const BUDGET_MS = { least: 1000 / 120, most: 1000 / 60 };
const SLOWEST_DISPLAY_MS = 35;
/** Mean frame time over the display's period, above which frames are being missed. */
const MISSING_FRAMES = 1.2;
/** Shares of the budget. The gap between `climb` and `drop` is what keeps a tier from flickering. */
const SHARE = { audition: 0.5, climb: 0.65, drop: 0.8 };
/** A device is struggling when it draws fewer than 5 frames a second at the lowest tier. */
const STRUGGLING_MS = 200;
const SCALE = { step: 0.25, least: 0.5 };
/** Reviews in a row that must agree, since a page that is loading or scrolling is slow for a moment. */
const PATIENCE = { drop: 2, shrink: 3, giveUp: 6 };

/**
 * Chooses what `auto` quality means. The time between frames cannot tell a slow GPU from a power cap, and GL calls
 * return before their work is done. So frame times only raise a question, and `costOf` answers it, by drawing a
 * frame that nobody sees and waiting for the GPU.
 */
export class Governor {
  scale = 1;
  private level = 0;
  private ceiling = TIERS.length - 1;
  /** The display's period when the present tier was taken up. */
  private periodMs = BUDGET_MS.most;
  private strikes = 0;
  private refusals = 0;
  private frames = 0;
  private totalMs = 0;
  private shortestMs = Infinity;
  private longestMs = 0;

  constructor(private readonly costOf: (tier: Tier) => number) {}

  get tier(): Tier {
    return TIERS[this.level]!;
  }

  /** There is something else to draw, so what was learnt may no longer hold. The tier stays as it is. */
  reconsider(): void {
    this.ceiling = TIERS.length - 1;
    this.scale = 1;
    this.strikes = this.refusals = 0;
    this.clearFrames();
  }

  /** Takes the time between two frames. */
  note(intervalMs: number): void {
    this.frames++;
    this.totalMs += intervalMs;
    this.shortestMs = Math.min(this.shortestMs, intervalMs);
    this.longestMs = Math.max(this.longestMs, intervalMs);
    if (this.totalMs < REVIEW.everyMs || this.frames < REVIEW.leastFrames) return;
    // One hitch, such as the last review's own, says nothing about the rest.
    this.review((this.totalMs - this.longestMs) / (this.frames - 1), this.shortestMs);
    this.clearFrames();
  }

  private clearFrames(): void {
    this.frames = this.totalMs = this.longestMs = 0;
    this.shortestMs = Infinity;
  }

  private review(meanMs: number, shortestMs: number): void {
    if (this.level > 0 && meanMs > this.periodMs * MISSING_FRAMES) {
      this.considerDropping(meanMs);
    } else if (shortestMs > STRUGGLING_MS) {
      this.considerShrinking();
    } else {
      this.strikes = 0;
      if (this.level < this.ceiling && this.scale === 1) this.considerClimbing(meanMs, shortestMs);
    }
  }

  private considerDropping(meanMs: number): void {
    if (!this.exceeds(this.tier, budgetFor(this.periodMs) * SHARE.drop)) {
      // The display has slowed, not the stage.
      this.periodMs = Math.min(meanMs, SLOWEST_DISPLAY_MS);
      this.strikes = 0;
    } else if (++this.strikes === PATIENCE.drop) {
      this.ceiling = --this.level;
      this.strikes = 0;
    }
  }

  private considerShrinking(): void {
    if (this.scale === SCALE.least || ++this.strikes < PATIENCE.shrink) return;
    this.strikes = 0;
    if (this.exceeds(this.tier, STRUGGLING_MS)) this.scale -= SCALE.step;
  }

  private considerClimbing(meanMs: number, shortestMs: number): void {
    const periodMs = Math.max(shortestMs, BUDGET_MS.least);
    if (periodMs > SLOWEST_DISPLAY_MS || meanMs > periodMs * MISSING_FRAMES) return;
    const budgetMs = budgetFor(periodMs);
    if (this.costOf(this.tier) > budgetMs * SHARE.audition) {
      if (++this.refusals === PATIENCE.giveUp) this.ceiling = this.level;
    } else if (this.exceeds(TIERS[this.level + 1]!, budgetMs * SHARE.climb)) {
      this.ceiling = this.level;
    } else {
      this.level++;
      this.periodMs = periodMs;
    }
  }

  /** Three tries, because a tier's first frame also compiles its shaders, and any frame can be interrupted. */
  private exceeds(tier: Tier, limitMs: number): boolean {
    return this.costOf(tier) > limitMs && this.costOf(tier) > limitMs && this.costOf(tier) > limitMs;
  }
}

const budgetFor = (periodMs: number): number => Math.min(periodMs, BUDGET_MS.most);
