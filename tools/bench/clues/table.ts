import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_PLAYERS } from '../../../src/clues/rules/limits.ts';
import type { RoomView } from '../../../src/clues/rules/view.ts';
import { Bot } from './bot.ts';

/** Guesses fall at random in this share of a clue's time. */
const GUESSING_SHARE = 0.9;

export interface Latencies {
  /** From sending a guess until the last of the room's sockets shows it. */
  guesses: number[];
  /** From a clue's or a reveal's due time until the last of the room's sockets shows it. */
  clues: number[];
}

/** A full room whose players all guess wrongly at every clue, which is the busiest that a room can be. */
export class Table {
  /** The guesses that the server has acknowledged. */
  readonly acknowledged: { bot: Bot; round: number; text: string }[] = [];
  refused = 0;

  private constructor(readonly bots: Bot[]) {}

  static async seat(origin: string): Promise<Table> {
    const bots = [await Bot.seat(origin, 'Host')];
    while (bots.length < MAX_PLAYERS) bots.push(await Bot.seat(origin, 'Guest', bots[0]!.code));
    return new Table(bots);
  }

  /** Resolves once every socket in the room has been sent a view that passes the test. */
  private async allSee(test: (view: RoomView) => boolean): Promise<void> {
    await Promise.all(this.bots.map(async (bot) => test(bot.view) || bot.next(() => test(bot.view))));
  }

  /** Plays rounds until the signal aborts. */
  async play(latencies: Latencies, signal: AbortSignal): Promise<void> {
    const host = this.bots[0]!;
    await host.send({ type: 'start', match: 1 });
    while (!signal.aborted) {
      const { number, clues, clueEndsAt, clueMs, reveal } = host.view.round!;
      if (reveal) {
        await host.send({ type: 'advance', match: 1, round: number });
        continue;
      }
      await this.allSee(({ round }) => round?.number === number);
      const isPast = ({ round }: RoomView) =>
        round!.number > number ||
        (round!.number === number && (round!.clues.length > clues.length || round!.reveal !== null));
      for (const bot of this.bots) {
        const delay = Math.random() * GUESSING_SHARE * clueMs;
        // The kill at the end leaves guesses unanswered.
        sleep(delay, null, { signal })
          .then(() => this.guess(bot, number, isPast, latencies))
          .catch(() => {});
      }
      await this.allSee(isPast);
      latencies.clues.push(Date.now() - clueEndsAt);
    }
  }

  private async guess(
    bot: Bot,
    round: number,
    isPast: (view: RoomView) => boolean,
    latencies: Latencies,
  ): Promise<void> {
    const text = `Wrong film ${Math.random()}`;
    const sentAt = performance.now();
    const seen = this.allSee(
      (view) => isPast(view) || view.players.some(({ id, guessed }) => id === bot.view.you && guessed),
    );
    seen.then(() => latencies.guesses.push(performance.now() - sentAt)).catch(() => {});
    if ((await bot.guess(text)).type === 'view') this.acknowledged.push({ bot, round, text });
    else this.refused++;
  }

  /** Reconnects, and counts the acknowledged guesses of the round under way and those of them that are missing. */
  async audit(origin: string): Promise<{ checked: number; lost: number }> {
    const rounds = this.bots.map(({ view }) => view.round!.number);
    const due = this.acknowledged.filter(({ round }) => round === Math.max(...rounds));
    const greetings = await Promise.all(this.bots.map((bot) => bot.connect(origin)));
    const isSeated = greetings.every(({ type }) => type === 'view');
    const lost = due.filter(({ bot, text }) => !isSeated || !bot.view.round?.wrongGuesses.includes(text));
    return { checked: due.length, lost: lost.length };
  }
}
