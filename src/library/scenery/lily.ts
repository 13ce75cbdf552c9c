import type { Model } from '../model.ts';
import { around, parts } from '../modelling/index.ts';
import { arc, decal, FLAT, spike } from './blocks.ts';
import { bobbing } from './movement.ts';

const PAD = [[0, 0] as const, ...arc(0.8, 8, 20, 340)];

export const lily: Model = {
  parts: parts(
    decal('#4fb45a', [0, 0.1, 0], PAD, { turn: FLAT }),
    decal('#3c9a58', [1.3, 0.1, 0.6], PAD, { turn: [-90, 130, 0], scale: 0.6 }),
    around(5, () =>
      spike(['#ffffff', '#ff86b8'], [0, 0.12, 0], 0.13, 0.45, { sides: 3, turn: [45, 0, 0], glow: 0.4 }),
    ),
  ),
  ambient: bobbing(0.04, 1),
};
