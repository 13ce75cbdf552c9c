import type { Hex } from '../../screenplay/screenplay.ts';
import { hashText } from '../../screenplay/random.ts';
import type { Thing } from '../model.ts';

/** Outlines are on a grid this many steps across, with y up. */
export const GRID = 224;

export const SHARD_COUNT = 256;

/** The name alone says which file holds a cut-out, so no index need be fetched. */
export const shardOf = (name: string): number => hashText(name) % SHARD_COUNT;

/** The first point's x and y, then the step to each of the others. As one character each, they compress best. */
export type Ring = string;

/** The character for 0. After it come those for -1, 1, -2, 2 and so on. */
const ZERO = '#'.charCodeAt(0);

export const ringOf = (steps: readonly number[]): Ring =>
  String.fromCharCode(...steps.map((step) => ZERO + (step < 0 ? -2 * step - 1 : 2 * step)));

export function stepAt(ring: Ring, index: number): number {
  const rank = ring.charCodeAt(index) - ZERO;
  return rank % 2 ? -(rank + 1) / 2 : rank / 2;
}

/** One patch of colour. Level 0 is the silhouette; each other patch stands proud of those that it covers. */
export type Layer = readonly [paint: Hex, level: number, outline: Ring, ...holes: Ring[]];

export interface Traits extends Pick<
  Thing,
  'category' | 'metres' | 'habitat' | 'natural' | 'wornOn' | 'affords'
> {
  /** Drawn from the side, with its nose to the left. */
  profile?: boolean;
  /** Things can be put in it. */
  hollow?: boolean;
}

export interface Cutout extends Traits {
  coat: readonly Hex[];
  layers: readonly Layer[];
}
