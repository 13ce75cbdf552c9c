import { init, jit, numpy as np, valueAndGrad } from '@jax-js/jax';
import type { Weights } from '../../../src/arcade/engines/neural/architecture.ts';
import { SHAPES, mapWeights } from '../../../src/arcade/engines/neural/architecture.ts';
import type { Scene } from '../../../src/arcade/rules/bodies.ts';
import { range } from '../../../src/arcade/rules/grid.ts';
import type { RuleSet } from '../../../src/arcade/rules/rule-set.ts';
import { Random } from '../../../src/screenplay/random.ts';
import { drawRuleSet } from '../held-out.ts';
import type { Learner } from './adam.ts';
import { createLearner, descend } from './adam.ts';
import type { Batch } from './batch.ts';
import { encodeBatch } from './batch.ts';
import { sceneLosses } from './network.ts';
import { randomScene } from './scenes.ts';

export const BATCH_SIZE = 64;
const PEAK_RATE = 0.006;
const WARM_UP_STEPS = 200;
const STEPS_A_REPORT = 500;

/** The worst scenes of each batch join a pool, from which part of every later batch is drawn. */
const REPLAY = { kept: 3, drawn: 16, pool: 1500 };

export interface Plan {
  seed: number;
  steps: number;
  /** Rule sets to give half of the training to. */
  designs?: RuleSet[];
}

export interface Checkpoint {
  step: number;
  /** For each scene not seen before, since the last checkpoint. */
  loss: number;
  weights: Weights<Float32Array>;
}

function initialWeights(random: Random) {
  return mapWeights(SHAPES, ([rows, columns]) => {
    const limit = Math.sqrt(2 / rows);
    const values = Float32Array.from({ length: rows * columns }, () => random.between(-limit, limit));
    return np.array(values).reshape([rows, columns]);
  });
}

function learn(learner: Learner, batch: Batch, rate: np.Array): [Learner, np.Array] {
  const objective = (weights: Weights<np.Array>): [np.Array, np.Array] => {
    const losses = sceneLosses(weights, batch);
    return [losses.ref.mean(), losses];
  };
  const lent = mapWeights(learner.weights, (matrix) => matrix.ref);
  const [[loss, losses], gradient] = valueAndGrad(objective, { hasAux: true })(lent);
  loss.dispose();
  return [descend(learner, gradient, rate), losses];
}

/** Trains a model from nothing, yielding checkpoints. The last one is the finished model. */
export async function* train({ seed, steps, designs = [] }: Plan): AsyncGenerator<Checkpoint> {
  await init('wasm');
  const random = new Random(seed, 'training');
  const drawRules = () =>
    designs.length > 0 && random.next() < 0.5 ? random.pick(designs) : drawRuleSet(random, 'training');
  const compiled = jit(learn);
  let learner = createLearner(initialWeights(random));
  let pool: Scene[] = [];
  let freshLosses: number[] = [];

  for (let step = 1; step <= steps; step++) {
    const replayed = pool.length > 0 ? range(REPLAY.drawn).map(() => random.pick(pool)) : [];
    const fresh = range(BATCH_SIZE - replayed.length).map(() => randomScene(random, drawRules()));
    const scenes = [...fresh, ...replayed];
    const rate = PEAK_RATE * Math.min(step / WARM_UP_STEPS, 1 - step / (steps + 1));
    const [next, pending] = compiled(learner, encodeBatch(scenes), rate);
    learner = next;

    const losses = pending.dataSync() as Float32Array;
    const worstFirst = range(BATCH_SIZE).sort((a, b) => losses[b]! - losses[a]!);
    pool = [
      ...worstFirst.slice(0, REPLAY.kept).map((index) => scenes[index]!),
      ...pool.slice(0, REPLAY.pool),
    ];
    freshLosses.push(...losses.subarray(0, fresh.length));

    if (step % STEPS_A_REPORT === 0 || step === steps) {
      const loss = freshLosses.reduce((sum, value) => sum + value) / freshLosses.length;
      yield {
        step,
        loss,
        weights: mapWeights(learner.weights, (matrix) => matrix.ref.dataSync() as Float32Array),
      };
      freshLosses = [];
    }
  }
}
