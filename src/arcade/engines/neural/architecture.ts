import type { Outcome } from '../../rules/bodies.ts';
import { CHOICES } from '../../rules/bodies.ts';
import { RELATIONS, VOCABULARY } from './tokens.ts';

export const WIDTH = 32;
export const HIDDEN = 80;
const LAYERS = 2;
/** The heads have their own queries and share one key and value. */
export const HEADS = 4;
export const HEAD_SIZE = 8;

let logitCount = 0;

/** Each choice in an outcome is a softmax over its own run of the logits. */
export const OUTPUTS = Object.entries<readonly (string | number)[]>(CHOICES).map(([name, values]) => ({
  name: name as keyof Outcome,
  values,
  start: (logitCount += values.length) - values.length,
}));

export const LOGITS = logitCount;

type Shape = [rows: number, columns: number];

const LAYER_SHAPES = {
  query: [WIDTH, HEADS * HEAD_SIZE],
  key: [WIDTH, HEAD_SIZE],
  value: [WIDTH, HEAD_SIZE],
  relationKey: [RELATIONS, HEAD_SIZE],
  relationValue: [RELATIONS, HEAD_SIZE],
  merge: [HEADS * HEAD_SIZE, WIDTH],
  expand: [WIDTH, HIDDEN],
  contract: [HIDDEN, WIDTH],
} satisfies Record<string, Shape>;

export type Layer<Matrix> = Record<keyof typeof LAYER_SHAPES, Matrix>;
export type Weights<Matrix> = { embedding: Matrix; layers: Layer<Matrix>[]; readout: Matrix };

export const SHAPES: Weights<Shape> = {
  embedding: [VOCABULARY, WIDTH],
  layers: Array.from({ length: LAYERS }, () => LAYER_SHAPES),
  readout: [WIDTH, LOGITS],
};

export function mapWeights<From, To>(weights: Weights<From>, convert: (matrix: From) => To): Weights<To> {
  const mapLayer = (layer: Layer<From>) =>
    Object.fromEntries(Object.entries(layer).map(([name, matrix]) => [name, convert(matrix)])) as Layer<To>;
  return {
    embedding: convert(weights.embedding),
    layers: weights.layers.map(mapLayer),
    readout: convert(weights.readout),
  };
}
