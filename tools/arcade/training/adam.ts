import { numpy as np, tree } from '@jax-js/jax';
import type { Weights } from '../../../src/arcade/engines/neural/architecture.ts';
import { mapWeights } from '../../../src/arcade/engines/neural/architecture.ts';

const MOMENTUM = 0.9;
const VARIANCE_MEMORY = 0.99;
const WEIGHT_DECAY = 0.02;
const EPSILON = 1e-7;
const MAX_GRADIENT_NORM = 1;

/** The weights, with running means of their gradients and squared gradients. */
export type Learner = Record<'weights' | 'mean' | 'variance', Weights<np.Array>>;

export function createLearner(weights: Weights<np.Array>): Learner {
  const zeros = () => mapWeights(weights, (matrix) => np.zeros(matrix.shape));
  return { weights, mean: zeros(), variance: zeros() };
}

function zip(
  left: Weights<np.Array>,
  right: Weights<np.Array>,
  combine: (left: np.Array, right: np.Array) => np.Array,
) {
  return tree.map<np.Array, np.Array, Weights<np.Array>>(combine, left, right);
}

/** One step of AdamW, with the gradient's norm clipped. The rate's warm-up stands in for bias correction. */
export function descend(learner: Learner, gradient: Weights<np.Array>, rate: np.Array): Learner {
  const squares = tree.leaves<np.Array>(gradient).map((matrix) => np.square(matrix.ref).sum());
  const norm = np.sqrt(squares.reduce((sum, square) => sum.add(square)));
  const excess = np.maximum(norm.div(MAX_GRADIENT_NORM), 1);
  const clipped = mapWeights(gradient, (matrix) => matrix.div(excess.ref));
  const blend = (memory: number) => (old: np.Array, fresh: np.Array) =>
    old.mul(memory).add(fresh.mul(1 - memory));

  const mean = zip(learner.mean, tree.ref(clipped), blend(MOMENTUM));
  const variance = zip(learner.variance, mapWeights(clipped, np.square), blend(VARIANCE_MEMORY));
  const direction = zip(tree.ref(mean), tree.ref(variance), (first, second) =>
    first.div(np.sqrt(second).add(EPSILON)),
  );
  const weights = zip(learner.weights, direction, (matrix, step) =>
    matrix.ref.sub(step.add(matrix.mul(WEIGHT_DECAY)).mul(rate.ref)),
  );
  tree.dispose([excess, rate]);
  return { weights, mean, variance };
}
