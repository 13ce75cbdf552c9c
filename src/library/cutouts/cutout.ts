import type { Hex } from '../../screenplay/screenplay.ts';
import { hashText } from '../../screenplay/random.ts';
import type { Thing } from '../model.ts';

/** Outlines are on a grid this many steps across, with y up. */
export const GRID = 224;

export const SHARD_COUNT = 256;

/** The name alone says which file holds a cut-out, so no index need be fetched. */
export const shardOf = (name: string): number => hashText(name) % SHARD_COUNT;

/** The first point's x and y, then the step to each of the others. */
export type Ring = readonly number[];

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
