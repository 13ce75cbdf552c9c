import { toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { fieldSchema } from '../../rules/check.ts';
import type { Action, State } from '../../rules/state.ts';
import type { Answer, Engine } from '../engine.ts';
import type { Server } from './chat.ts';
import { ask } from './chat.ts';
import { tickMessages } from './prompt.ts';
import { MAX_DESCRIPTION, readAnswer } from './reply.ts';

const RETRY_TEMPERATURE = 0.7;

function answerSchema(state: State) {
  const { entries } = fieldSchema;
  const field = state.player2
    ? { ...entries, player2: entries.player }
    : v.omit(fieldSchema, ['player2']).entries;
  const DESCRIPTION = v.optional(v.pipe(v.string(), v.maxLength(MAX_DESCRIPTION)));
  return toJsonSchema(v.object({ ...field, DESCRIPTION }));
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
      signal: this.closing.signal,
    });
    return readAnswer(reply);
  }

  close(): void {
    this.closing.abort();
  }
}
