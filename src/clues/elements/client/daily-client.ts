import { FlicksError } from '../../../screenplay/error.ts';
import type { DailyView } from '../../rules/daily.ts';
import type { DailyMove } from '../../rules/protocol.ts';
import { tidyGuess } from '../../rules/text.ts';
import { Saved } from './saved.ts';
import { newSecret, post } from './server.ts';

/** Days and moves only ever add up, so this orders the views of one pass. */
const isBefore = (one: DailyView, other: DailyView): boolean =>
  (one.day - other.day || one.stats.played - other.stats.played || one.misses.length - other.misses.length) <
  0;

/** This browser's daily profile on one server. */
export class DailyClient {
  view: DailyView | null = null;
  private readonly pass: Saved;

  constructor(
    private readonly server: URL,
    private readonly changed: () => void,
  ) {
    this.pass = new Saved('localStorage', 'pass', server);
  }

  refresh(): Promise<DailyView> {
    return this.visit();
  }

  /** Guesses at the clue on screen, or skips it with null. */
  async play(text: string | null): Promise<void> {
    const { day, misses } = this.view ?? (await this.visit());
    try {
      await this.visit({ day, clue: misses.length, text: text === null ? null : tidyGuess(text) });
    } catch (error) {
      // Another tab, a lost reply or midnight got there first.
      if (error instanceof FlicksError && error.code === 'out-of-turn') await this.visit();
      throw error;
    }
  }

  private async visit(move?: DailyMove): Promise<DailyView> {
    if (!this.pass.get()) this.pass.set(newSecret());
    const view = await post<DailyView>(this.server, 'daily', { pass: this.pass.get(), move });
    if (!this.view || !isBefore(view, this.view)) this.view = view;
    this.changed();
    return this.view;
  }
}
