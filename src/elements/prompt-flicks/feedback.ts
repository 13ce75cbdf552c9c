import type { ReactiveController, ReactiveElement } from 'lit';
import { fire } from '../clip/fire.ts';

const CAPTION_MS = 2400;

export interface Problem {
  code: string;
  message: string;
  retry?: () => unknown;
}

/** What the game says to the player: a brief caption, a problem, and what a screen reader announces. */
export class Feedback implements ReactiveController {
  caption?: { text: string; isWin: boolean };
  problem?: Problem;
  announcement = '';

  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.showCaption('');
  }

  /** An empty text takes the caption away. */
  showCaption(text: string, { isWin = false, announcement = text } = {}): void {
    clearTimeout(this.timer);
    this.caption = text ? { text, isWin } : undefined;
    if (text) {
      this.announcement = announcement;
      this.timer = setTimeout(() => this.showCaption(''), CAPTION_MS);
    }
    this.host.requestUpdate();
  }

  /** Tells the player and the page. `retry` is offered only where trying again can help. */
  report(error: unknown, retry?: () => unknown): void {
    const { code, message } = error as Partial<Problem>;
    const detail = { code: typeof code === 'string' ? code : 'failed', message: message ?? String(error) };
    this.problem = { ...detail, retry: code === 'load-failed' ? retry : undefined };
    this.host.requestUpdate();
    // Attributes are read in the middle of an update, which a listener must not run into.
    queueMicrotask(() => fire(this.host, 'clip-error', detail));
  }

  /** Runs `task`, and reports its failure with an offer to run it again. */
  async attempt(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.report(error, () => this.attempt(task));
    }
  }

  /** Reads an attribute, first taking away the message about its last value. */
  check(code: string, read: () => unknown): void {
    if (this.problem?.code === code) this.dismiss();
    void this.attempt(read);
  }

  dismiss(): void {
    this.problem = undefined;
    this.host.requestUpdate();
  }
}
