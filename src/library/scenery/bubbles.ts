import { ball } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { crossing } from './movement.ts';

export const bubbles: Scenery = {
  name: 'bubble',
  model: {
    parts: [
      ball('#7fe4ff', [0, 0, 0], 1, { glow: 0.8, gloss: 1, opacity: 0.35 }),
      ball('#ffffff', [-0.35, 0.45, 0.7], 0.24, { glow: 1.4 }),
    ],
  },
  scatter: [
    {
      count: 24,
      x: [-15, 15],
      y: [3, 4],
      z: [-18, -3],
      scale: [0.12, 0.34],
      yaw: [0, 0],
      path: crossing([0, 8, 0]),
    },
  ],
};
