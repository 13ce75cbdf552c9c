import type { Outcome, Scene } from '../../rules/bodies.ts';
import type { Layer, Weights } from './architecture.ts';
import { HEADS, HEAD_SIZE, HIDDEN, LOGITS, OUTPUTS, WIDTH } from './architecture.ts';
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

/** Adds `input` times `matrix` to `output`, four columns at a time: every width here is a multiple of four. */
function addProduct(output: Float32Array, input: Float32Array, matrix: Float32Array, columns: number) {
  const depth = matrix.length / columns;
  for (let from = 0, to = 0; from < input.length; from += depth) {
    for (let column = 0; column < columns; column += 4, to += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let at = from, weight = column; at < from + depth; at++, weight += columns) {
        const value = input[at]!;
        a += value * matrix[weight]!;
        b += value * matrix[weight + 1]!;
        c += value * matrix[weight + 2]!;
        d += value * matrix[weight + 3]!;
      }
      output[to]! += a;
      output[to + 1]! += b;
      output[to + 2]! += c;
      output[to + 3]! += d;
    }
  }
  return output;
}

const project = (tokens: Float32Array, matrix: Float32Array, columns: number) =>
  addProduct(new Float32Array((tokens.length / WIDTH) * columns), tokens, matrix, columns);

function embed(scene: Scene, table: Float32Array) {
  const tokens = new Float32Array(scene.bodies.length * WIDTH);
  scene.bodies.forEach((body, index) => {
    for (const row of tokenRows(body, scene)) {
      for (let column = 0; column < WIDTH; column++)
        tokens[index * WIDTH + column]! += table[row * WIDTH + column]!;
    }
  });
  return tokens;
}

/** Turns the scores from `start` to `end` into shares, in place, and returns the place of the highest. */
function softmax(scores: Float32Array, start: number, end: number) {
  let best = start;
  for (let at = start; at < end; at++) if (scores[at]! > scores[best]!) best = at;
  const highest = scores[best]!;
  let total = 0;
  for (let at = start; at < end; at++) total += scores[at] = Math.exp(scores[at]! - highest);
  for (let at = start; at < end; at++) scores[at]! /= total;
  return best;
}

function attend(tokens: Float32Array, layer: Layer<Float32Array>, sightings: Sighting[][]) {
  const { relationKey, relationValue } = layer;
  const queries = project(tokens, layer.query, HEADS * HEAD_SIZE);
  const keys = project(tokens, layer.key, HEAD_SIZE);
  const values = project(tokens, layer.value, HEAD_SIZE);
  const mixed = new Float32Array(queries.length);
  const scores = new Float32Array(sightings.length);

  for (let query = 0; query < queries.length; query += HEAD_SIZE) {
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
