import { bodiesOf } from '../rules/bodies.ts';
import { applyOutcomes } from '../rules/outcomes.ts';
import type { Action, Field, State } from '../rules/state.ts';
import { teach } from '../rules/teacher.ts';
import type { Engine } from './engine.ts';

/** What the teacher makes of a tick. */
export function taughtField(state: State, actions: Action[]): Field {
  const bodies = bodiesOf(state, actions);
  return applyOutcomes(state, bodies, teach({ ...state, bodies }));
}

export const rulesEngine: Engine = {
  step: (state, actions) => Promise.resolve({ next: taughtField(state, actions) }),
};
