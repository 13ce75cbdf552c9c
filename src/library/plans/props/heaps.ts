import type { Paint, Part, Thing } from '../../model.ts';
import { group, lathe, type Parts } from '../../modelling/index.ts';
import { curved } from './outlines.ts';
import { strewn } from './solids.ts';

/** A soft heap, 3 wide and 1.4 tall. */
export const heap = (paint: Paint, options?: Parameters<typeof lathe>[3]): Part =>
  lathe(paint, [0, 0, 0], [[0, 0], ...curved([1.5, 0], [1, 0.4], [0.4, 1.4], [0, 1.42])], options);

/** Parts modelled at the origin, set on the slope of a `heap` all the way round and up. */
export const overHeap = (count: number, make: (index: number) => Parts): Part[] =>
  strewn(count, 1.4, (x, z, index) =>
    group(
      { at: [x, Math.min(1.4, 1.78 - Math.hypot(x, z) * 1.2), z], turn: [0, index * 77, 0] },
      make(index),
    ),
  );

export const HEAP_SOCKETS: Thing['sockets'] = {
  top: { at: [0, 1.3, 0], width: 1.4 },
  inside: { at: [0, 0.3, 0], width: 1.8 },
};
