import { gzipSync } from 'node:zlib';
import { init, numpy as np, tree } from '@jax-js/jax';
import { expect, test } from 'vitest';
import { LOGITS, OUTPUTS, SHAPES, mapWeights } from '../../../src/arcade/engines/neural/architecture.ts';
import { loadModel } from '../../../src/arcade/engines/neural/model.ts';
import { dequantise, quantise } from '../../../src/arcade/engines/neural/quantise.ts';
import { predict } from '../../../src/arcade/engines/neural/transformer.ts';
import weights from '../../../src/arcade/engines/neural/weights.json';
import { taughtField } from '../../../src/arcade/engines/rules.ts';
import { checkAnswer } from '../../../src/arcade/rules/check.ts';
import { departures } from '../../../src/arcade/rules/departures.ts';
import { Random } from '../../../src/screenplay/random.ts';
import { drawRuleSet, isHeldOut } from '../../../tools/arcade/held-out.ts';
import { encodeBatch } from '../../../tools/arcade/training/batch.ts';
import { logitsOf } from '../../../tools/arcade/training/network.ts';
import { randomScene } from '../../../tools/arcade/training/scenes.ts';
import { train } from '../../../tools/arcade/training/trainer.ts';
import { measureAccuracy } from '../../../tools/bench/arcade/accuracy.ts';
import { fullScreen } from '../../../tools/bench/arcade/full-screen.ts';
import { RULES } from './support.js';

const noise = (random) =>
  mapWeights(SHAPES, ([rows, columns]) =>
    Float32Array.from({ length: rows * columns }, () => random.between(-0.25, 0.25)),
  );

test('the committed weights match the teacher on fresh games under held-out rules', () => {
  const { exact, exactOnCollisions, collisions } = measureAccuracy(loadModel(weights), 3000, 99);
  expect(collisions).toBeGreaterThan(300);
  expect(exact).toBeGreaterThanOrEqual(0.995);
  expect(exactOnCollisions).toBeGreaterThanOrEqual(0.98);
  expect(gzipSync(JSON.stringify(weights)).length).toBeLessThan(300_000);
});

test('nothing corrects the model: random weights play wrongly, yet only in valid states', () => {
  const random = new Random(3);
  for (let trial = 0; trial < 15; trial++) {
    const state = fullScreen(random);
    const { next } = loadModel(mapWeights(noise(random), quantise))(state, ['FIRE', 'NONE']);
    expect(checkAnswer(state, next)).toEqual(next);
    expect(departures(next, taughtField(state, ['FIRE', 'NONE'])).length).toBeGreaterThan(20);
  }
});

test("the game's forward pass is the one that is trained", async () => {
  await init('wasm');
  const random = new Random(4);
  const values = noise(random);
  const scene = randomScene(random, RULES);
  const shapes = [];
  mapWeights(SHAPES, (shape) => shapes.push(shape));
  const arrays = mapWeights(values, (matrix) => np.array(matrix).reshape(shapes.shift()));
  const logits = [...logitsOf(arrays, encodeBatch([scene])).dataSync()];

  predict(values, scene).forEach(({ outcome, confidence }, body) => {
    const shares = OUTPUTS.map(({ name, values: choices, start }) => {
      const odds = logits
        .slice(body * LOGITS + start)
        .slice(0, choices.length)
        .map(Math.exp);
      expect(outcome[name]).toBe(choices[odds.indexOf(Math.max(...odds))]);
      return Math.max(...odds) / odds.reduce((sum, value) => sum + value);
    });
    expect(confidence).toBeCloseTo(Math.min(...shares), 3);
  });
});

test('training learns, and repeats exactly from its seed', async () => {
  const run = async (plan) => (await train({ seed: 1, ...plan }).next()).value;
  const [first, again] = [await run({ steps: 2 }), await run({ steps: 2 })];
  expect(again).toEqual(first);
  expect(tree.leaves((await run({ steps: 2, designs: [RULES] })).weights)).not.toEqual(
    tree.leaves(first.weights),
  );
  expect((await run({ steps: 40 })).loss).toBeLessThan(0.95 * first.loss);
});

test('training draws no held-out rule set', () => {
  const random = new Random(5);
  expect(Array.from({ length: 500 }, () => drawRuleSet(random, 'training')).some(isHeldOut)).toBe(false);
});

test('quantising keeps each weight to within half a step', () => {
  const values = Float32Array.of(-2, -0.013, 0, 0.7, 1.99);
  dequantise(quantise(values)).forEach((value, index) =>
    expect(Math.abs(value - values[index])).toBeLessThan(1 / 127),
  );
});
