import type { Hex, Mark, Vec3 } from '../../screenplay/screenplay.ts';
import type { Model, Part, Range } from '../model.ts';
import { group, parts, repeat, type Parts } from '../modelling/index.ts';
import type { Scatter, Scenery } from '../world.ts';

/** A mark on the land. */
export const spot = (x: number, z: number, scale = 1, yaw = 0, tint?: Hex): Partial<Mark> => ({
  ...aloft([x, 0, z], scale, tint),
  yaw,
});

/** A mark in the air. Its phase comes from where it is, so that neighbours are out of step. */
export const aloft = (position: Vec3, scale = 1, tint?: Hex): Partial<Mark> => ({
  position,
  scale,
  phase: Math.abs(position[0] * 0.37 + position[2] * 0.11) % 1,
  ...(tint && { tint }),
});

/** A scatter on the right and its twin on the left, `count` copies each. */
export const flanks = (scatter: Scatter): Scatter[] => [
  scatter,
  { ...scatter, x: [-scatter.x[1], -scatter.x[0]] },
];

/** Low detail over the whole floor, the acting area included. */
export const underfoot = (count: number, scale: Range, tints?: readonly Hex[]): Scatter[] => [
  { count: Math.ceil(count / 2), x: [-17, 17], z: [-12, 7], scale, tints, anywhere: true },
  // A close or upright frame sees little but this.
  {
    count: Math.floor(count / 2),
    x: [-6, 6],
    z: [-8, 2],
    scale: [scale[0] * 0.7, scale[1] * 0.7],
    tints,
    anywhere: true,
  },
];

/** Copies along x, centred on the origin. */
export const row = (count: number, spacing: number, make: (index: number) => Parts): Part[] =>
  repeat(count, (index) => group({ at: [(index - (count - 1) / 2) * spacing, 0, 0] }, make(index)));

/** Names parts as one clickable object and stands them on the floor. */
export const put = (
  name: string,
  [x, z, yaw = 0]: readonly [number, number, number?],
  ...items: Parts[]
): Part[] => group({ name, at: [x, 0, z], turn: [0, yaw, 0] }, items);

/** Scenery modelled in place, whose named parts can be clicked one by one. */
export const set = (name: string, items: Parts, movement?: Pick<Model, 'bones' | 'ambient'>): Scenery => ({
  name,
  model: { parts: parts(items), separate: true, ...movement },
  marks: [spot(0, 0)],
});

/** The item at `index`, going round the list. */
export const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length]!;

/** A fixed, uneven number in [0, 1) for each index, so that a row of things is not too regular. */
export const vary = (index: number): number => Math.abs(Math.sin(index * 12.9898 + 4.1) * 437.585) % 1;
