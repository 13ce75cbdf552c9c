import type { Hex } from '../../screenplay/screenplay.ts';
import { lathe } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { points } from './blocks.ts';
import { aloft } from './layout.ts';

/** The ground's cylinder, when it must be wide enough to hold a landscape. */
export const PLATEAU_RADIUS = 34;

/** The plain that the cylinder stands on. Without it, daylight shows under whatever is past the edge. */
export const lowland = (paint: Hex): Scenery => ({
  name: 'ground',
  model: { parts: [lathe(paint, [0, 0, 0], points(200, 0, 70, 0, PLATEAU_RADIUS - 5, 0), { sides: 12 })] },
  marks: [aloft([0, -1.1, 0])],
});
