import { nn, numpy as np } from '@jax-js/jax';
import type { Layer, Weights } from '../../../src/arcade/engines/neural/architecture.ts';
import { HEADS, HEAD_SIZE, LOGITS, OUTPUTS } from '../../../src/arcade/engines/neural/architecture.ts';
import { range } from '../../../src/arcade/rules/grid.ts';
import type { Batch } from './batch.ts';
import { BODIES_IN_A_SCENE as BODIES } from './scenes.ts';

// jax-js counts references: an operation uses up its arguments, and `.ref` lends one out for another use.

/** For each body, what every body of its scene offers it: that body's own vector plus one for where it is. */
function offers(tokens: np.Array, relations: np.Array, own: np.Array, relative: np.Array) {
  const byBody = np.matmul(tokens, own).reshape([-1, 1, BODIES, HEAD_SIZE]);
  const byPlace = np.matmul(relations, relative).reshape([-1, BODIES, BODIES, HEAD_SIZE]);
  return byPlace.add(byBody).reshape([-1, BODIES, HEAD_SIZE]);
}

function block(tokens: np.Array, layer: Layer<np.Array>, relations: np.Array, mask: np.Array) {
  const queries = np.matmul(tokens.ref, layer.query).reshape([-1, HEADS, HEAD_SIZE]);
  const keys = offers(tokens.ref, relations.ref, layer.key, layer.relationKey);
  const values = offers(tokens.ref, relations, layer.value, layer.relationValue);
  const scores = np.matrixTranspose(np.matmul(keys, np.matrixTranspose(queries))).mul(HEAD_SIZE ** -0.5);
  const mixed = np.matmul(nn.softmax(scores.add(mask)), values).reshape([-1, HEADS * HEAD_SIZE]);
  const attended = tokens.add(np.matmul(mixed, layer.merge));
  return attended.ref.add(np.matmul(nn.relu(np.matmul(attended, layer.expand)), layer.contract));
}

/** The differentiable twin of the game's forward pass. */
export function logitsOf(
  weights: Weights<np.Array>,
  { features, relations, mask }: Omit<Batch, 'targets'>,
): np.Array {
  let tokens = np.matmul(features, weights.embedding);
  for (const layer of weights.layers) tokens = block(tokens, layer, relations.ref, mask.ref);
  relations.dispose();
  mask.dispose();
  return np.matmul(tokens, weights.readout);
}

/** Which output each logit belongs to. */
const MEMBERSHIP = range(LOGITS).map((logit) =>
  OUTPUTS.map(({ start, values }) => Number(logit >= start && logit < start + values.length)),
);

/** Keeps exp() within 32-bit floats. */
const LOGIT_LIMIT = 60;

/** Each scene's cross-entropy, summed over its bodies and their outputs. */
export function sceneLosses(weights: Weights<np.Array>, batch: Batch): np.Array {
  const logits = np.clip(logitsOf(weights, batch), -LOGIT_LIMIT, LOGIT_LIMIT);
  const normalisers = np.log(np.matmul(np.exp(logits.ref), np.array(MEMBERSHIP)));
  return normalisers.sum(1).sub(logits.mul(batch.targets).sum(1)).reshape([-1, BODIES]).sum(1);
}
