import type { Hex } from '../../../screenplay/screenplay.ts';
import { cone, group, mirrored, ring } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { flowingTail, forelock, horseBuild, mane } from '../../plans/equine.ts';
import { longFace } from '../../plans/muzzle.ts';
import { GOLD, PINK, WHITE } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const RAINBOW: Hex[] = ['#ff5c9d', '#ff9d4d', '#ffe14d', '#5ce8a8', '#4dc3ff', '#a875ff'];

export default quadruped({
  category: 'creature',
  metres: 2.4,
  habitat: 'meadow',
  ...horseBuild(
    WHITE,
    longFace(WHITE, '#ffcfe0'),
    pointedEars(WHITE, PINK, [0.24, 0.7], 34, 18),
    forelock('#ff5c9d'),
    group(
      { at: [0, 0.8, 0.5], turn: [28, 0, 0], name: 'horn', glow: 0.7 },
      cone(GOLD, [0, 0, 0], 0.27, 1.8, { halo: 0.25 }),
      [0.45, 0.8, 1.15].map((y) => ring('#fff3b0', [0, y, 0], 0.26 - y * 0.15, 0.05, { turn: [0, 0, 14] })),
    ),
  ),
  legs: { radius: 0.115, hoof: GOLD },
  extras: [
    mane(...RAINBOW),
    flowingTail(['#4dc3ff', '#ff5c9d']),
    mirrored(
      group({ at: [0.07, 0.04, 0.06], scale: [0.7, 0.97, 0.98] }, flowingTail(['#a875ff', '#ffe14d'])),
    ),
  ],
});
