import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { fieldSchema } from '../../rules/check.ts';
import type { Action, State } from '../../rules/state.ts';
import { MAX_OF } from '../../rules/state.ts';
import type { Answer, Engine } from '../engine.ts';
import type { Server } from './chat.ts';
import { ask } from './chat.ts';
import { tickMessages } from './prompt.ts';
import { MAX_DESCRIPTION, readAnswer } from './reply.ts';

const RETRY_TEMPERATURE = 0.7;
/** For new bullets, new effects and the description. */
const SPARE_TOKENS = 300;
/** More new bullets or effects than one tick brings in play. */
const MOST_NEW = 12;

/** The state's schema, narrowed to what can follow this state, so that a small model cannot pad out the lists. */
function answerSchema(state: State) {
  const { player, enemies, bullets, obstacles, effects } = fieldSchema.entries;
  const atMost = (list: v.GenericSchema<unknown[]>, count: number) => v.pipe(list, v.maxLength(count));
  const players: v.ObjectEntries = state.player2 ? { player, player2: player } : { player };
  return toJsonSchema(
    v.object({
      tick: v.literal(state.tick + 1),
      ...players,
      enemies: atMost(enemies, state.enemies.length),
      bullets: atMost(bullets, Math.min(MAX_OF.bullets, state.bullets.length + MOST_NEW)),
      obstacles: atMost(obstacles, state.obstacles.length),
      effects: atMost(effects, state.effects.length + MOST_NEW),
      DESCRIPTION: v.optional(v.pipe(v.string(), v.maxLength(MAX_DESCRIPTION))),
    }),
  );
}

/** A language model on an OpenAI-compatible server, asked for each next state. */
export class LanguageEngine implements Engine {
  // Truly private, so that logging the engine cannot print the key.
  readonly #server: Server;
  private readonly closing = new AbortController();
  private lastAsked?: State;
  private retries = 0;

  constructor(server: Server) {
    this.#server = server;
  }

  async step(state: State, actions: Action[]): Promise<Answer> {
    this.retries = state === this.lastAsked ? this.retries + 1 : 0;
    this.lastAsked = state;
    const reply = await ask(this.#server, {
      messages: tickMessages(state, actions),
      schema: answerSchema(state),
      // Asked again at temperature 0, a model would repeat its refused answer for ever.
      temperature: this.retries > 0 ? RETRY_TEMPERATURE : 0,
      seed: this.retries,
      // A token for each character of the state is about twice its length, and stops a model that rambles.
      maxTokens: JSON.stringify(state).length + SPARE_TOKENS,
      signal: this.closing.signal,
    });
    return readAnswer(reply);
  }

  close(): void {
    this.closing.abort();
  }
}
