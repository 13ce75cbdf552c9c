import { TICK_MS } from '../rules/grid.ts';
import type { Action } from '../rules/state.ts';
import type { Answer, Engine } from './engine.ts';
import type { StateManager, Tick } from './state-manager.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

interface Request {
  actions: Action[];
  sentAt: number;
  /** Returns the answer, or throws what the engine threw. */
  settled?: () => Answer;
}

/** Asks an engine for ten ticks a second, one at a time. A slow engine slows the game, and a failing one holds it. */
export class Loop {
  /** Why the state is holding, until an answer is next accepted. */
  trouble?: Error;
  /** How long this engine's last tick lasted. */
  tickMs?: number;
  private request?: Request;
  /** The actions of a request that came to nothing, to be sent again. */
  private owed?: Action[];
  private due = 0;
  private retryMs = FIRST_RETRY_MS;

  constructor(
    readonly manager: StateManager,
    private engine: Engine,
    private readonly takeActions: () => Action[],
  ) {}

  /** Goes on from the same state with another engine. */
  swap(engine: Engine): void {
    this.engine = engine;
    this.owed ??= this.request?.actions;
    this.request = this.trouble = this.tickMs = undefined;
    this.due = 0;
  }

  /** Takes in the answer that has come since the last frame, if one has. */
  collect(now: number): Tick | undefined {
    const { request } = this;
    if (!request?.settled) return;
    this.request = undefined;
    try {
      const tick = this.manager.accept(request.actions, request.settled());
      this.tickMs = Math.max(TICK_MS, now - request.sentAt);
      this.trouble = undefined;
      this.retryMs = FIRST_RETRY_MS;
      return tick;
    } catch (error) {
      this.trouble = error as Error;
      this.owed = request.actions;
      this.due = now + this.retryMs;
      this.retryMs = Math.min(LONGEST_RETRY_MS, 2 * this.retryMs);
    }
  }

  /** Asks for the next tick, if it is due. */
  send(now: number): void {
    if (this.request || now < this.due) return;
    // Lateness of less than a tick is made up, so that the rate does not depend on the display's.
    this.due = (now - this.due < TICK_MS ? this.due : now) + TICK_MS;
    const actions = this.owed?.some((action) => action !== 'NONE') ? this.owed : this.takeActions();
    const request: Request = (this.request = { actions, sentAt: now });
    this.owed = undefined;
    this.engine.step(this.manager.state, actions).then(
      (answer) => (request.settled = () => answer),
      (error: Error) => {
        request.settled = () => {
          throw error;
        };
      },
    );
  }

  /** How long the engine has been working on its answer. */
  waitedMs(now: number): number {
    return this.request ? now - this.request.sentAt : 0;
  }
}
