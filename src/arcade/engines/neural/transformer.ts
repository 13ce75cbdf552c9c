import type { Outcome, Scene } from '../../rules/bodies.ts';
import type { Layer, Weights } from './architecture.ts';
import { HEADS, HEAD_SIZE, HIDDEN, LOGITS, OUTPUTS, WIDTH } from './architecture.ts';
import { BLOCK, addProduct, addRow, softmax } from './maths.ts';
import { relation, tokenRows } from './tokens.ts';

export interface Prediction {
  outcome: Outcome;
  /** The probability that the model gives its least certain choice. */
  confidence: number;
}

/** A body in sight, as the offsets of its own key and value, and of those for where it stands. */
interface Sighting {
  who: number;
  where: number;
}

const project = (tokens: Float32Array, matrix: Float32Array, columns: number) =>
  addProduct(new Float32Array((tokens.length / WIDTH) * columns), tokens, matrix, columns);

function embed(scene: Scene, table: Float32Array) {
  const tokens = new Float32Array(Math.ceil(scene.bodies.length / BLOCK) * BLOCK * WIDTH);
  scene.bodies.forEach((body, index) => {
    const token = tokens.subarray(index * WIDTH, (index + 1) * WIDTH);
    for (const row of tokenRows(body, scene)) addRow(token, table, row);
  });
  return tokens;
}

function attend(tokens: Float32Array, layer: Layer<Float32Array>, sightings: Sighting[][]) {
  const { relationKey, relationValue } = layer;
  const queries = project(tokens, layer.query, HEADS * HEAD_SIZE);
  const keys = project(tokens, layer.key, HEAD_SIZE);
  const values = project(tokens, layer.value, HEAD_SIZE);
  const mixed = new Float32Array(queries.length);
  const scores = new Float32Array(sightings.length);

  for (let query = 0; query < sightings.length * HEADS * HEAD_SIZE; query += HEAD_SIZE) {
    const seen = sightings[Math.floor(query / HEAD_SIZE / HEADS)]!;
    for (let index = 0; index < seen.length; index++) {
      const { who, where } = seen[index]!;
      let score = 0;
      for (let at = 0; at < HEAD_SIZE; at++)
        score += queries[query + at]! * (keys[who + at]! + relationKey[where + at]!);
      scores[index] = score / Math.sqrt(HEAD_SIZE);
    }
    softmax(scores, 0, seen.length);
    for (let index = 0; index < seen.length; index++) {
      const { who, where } = seen[index]!;
      const share = scores[index]!;
      for (let at = 0; at < HEAD_SIZE; at++)
        mixed[query + at]! += share * (values[who + at]! + relationValue[where + at]!);
    }
  }
  return mixed;
}

function choose(logits: Float32Array): Prediction {
  const outcome: Record<string, unknown> = {};
  let confidence = 1;
  for (const { name, values, start } of OUTPUTS) {
    const best = softmax(logits, start, start + values.length);
    outcome[name] = values[best - start];
    confidence = Math.min(confidence, logits[best]!);
  }
  return { outcome: outcome as Outcome, confidence };
}

/**
 * The forward pass: one prediction for each body, in order. It is plain JavaScript, so that the game needs
 * no tensor library and runs on pages whose security policy forbids WebAssembly.
 */
export function predict(weights: Weights<Float32Array>, scene: Scene): Prediction[] {
  const { bodies } = scene;
  const sightings = bodies.map((body) => {
    const seen: Sighting[] = [];
    bodies.forEach((other, index) => {
      const where = relation(body, other);
      if (where >= 0) seen.push({ who: index * HEAD_SIZE, where: where * HEAD_SIZE });
    });
    return seen;
  });
  const tokens = embed(scene, weights.embedding);
  for (const layer of weights.layers) {
    addProduct(tokens, attend(tokens, layer, sightings), layer.merge, WIDTH);
    const hidden = project(tokens, layer.expand, HIDDEN);
    for (let at = 0; at < hidden.length; at++) if (hidden[at]! < 0) hidden[at] = 0;
    addProduct(tokens, hidden, layer.contract, WIDTH);
  }
  const logits = project(tokens, weights.readout, LOGITS);
  return bodies.map((_, index) => choose(logits.subarray(index * LOGITS)));
}
