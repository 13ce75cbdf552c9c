import type { Change } from '../rules/changes.ts';
import { changesBetween } from '../rules/changes.ts';
import { checkAnswer } from '../rules/check.ts';
import { describe } from '../rules/description.ts';
import type { Setup } from '../rules/game.ts';
import { advance, newGame } from '../rules/game.ts';
import type { Action, Field, State } from '../rules/state.ts';
import type { Answer } from './engine.ts';

export interface Tick extends Pick<Answer, 'confidence'> {
  before: State;
  actions: Action[];
  /** What the engine answered; `state` adds the score and any new wave. */
  field: Field;
  state: State;
  changes: Change[];
  description: string;
}

/** Holds one game's state, and moves it on only by answers that pass the checks. */
export class StateManager {
  state: State;

  constructor(readonly setup: Setup) {
    this.state = newGame(setup);
  }

  /** Throws, and keeps the state, if the answer is invalid or impossible. */
  accept(actions: Action[], { next, description, confidence }: Answer): Tick {
    const before = this.state;
    const field = checkAnswer(before, next);
    this.state = advance(before, field, this.setup.designs);
    const changes = changesBetween(before, field);
    return {
      before,
      actions,
      field,
      state: this.state,
      changes,
      confidence,
      description: description || describe(before, field),
    };
  }
}
