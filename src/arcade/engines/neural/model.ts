import { bodiesOf } from '../../rules/bodies.ts';
import { applyOutcomes } from '../../rules/outcomes.ts';
import type { Action, Field, State } from '../../rules/state.ts';
import type { Weights } from './architecture.ts';
import { mapWeights } from './architecture.ts';
import type { Quantised } from './quantise.ts';
import { dequantise } from './quantise.ts';
import { predict } from './transformer.ts';

export type Model = (state: State, actions: Action[]) => { next: Field; confidence: Map<number, number> };

/** A tick by the model alone: the teacher takes no part, and is not even in the worker's bundle. */
export function loadModel(stored: Weights<Quantised>): Model {
  const weights = mapWeights(stored, dequantise);
  return (state, actions) => {
    const bodies = bodiesOf(state, actions);
    const predictions = predict(weights, { ...state, bodies });
    const outcomes = predictions.map(({ outcome }) => outcome);
    return {
      next: applyOutcomes(state, bodies, outcomes),
      confidence: new Map(bodies.map(({ id }, index) => [id, predictions[index]!.confidence])),
    };
  };
}
