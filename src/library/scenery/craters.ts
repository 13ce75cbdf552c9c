import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { lathe } from '../modelling/index.ts';
import { points, puddle } from './blocks.ts';
import { spot } from './layout.ts';
import type { Scenery } from '../world.ts';

export function craters(floor: Hex, ground: Hex, rim: Hex): Scenery {
  const model: Model = {
    parts: [
      lathe([ground, rim], [0, 0, 0], points(1.5, 0, 1.08, 0.24, 0.95, 0.22, 0.7, 0.02), {
        sides: 10,
        faceted: true,
      }),
      puddle(floor, [0, 0.04, 0], [0.76, 0.76]),
    ],
  };
  return {
    name: 'crater',
    model,
    marks: [
      spot(-9, -11, 2.4),
      spot(9.5, -12.5, 3),
      spot(-2.4, 0.8, 0.45),
      spot(4.6, -4.5, 0.7),
      spot(-4.6, -6.5, 0.8),
    ],
    scatter: [{ count: 12, x: [-45, 45], z: [-50, -19], scale: [1.5, 4] }],
  };
}
