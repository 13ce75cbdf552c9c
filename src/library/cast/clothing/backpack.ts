import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { BROWN, CREAM, GOLD, INK, NAVY, ORANGE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { hoop, puck, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['rucksack', 'knapsack', 'school bag'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.5,
  habitat: 'park',
  wornOn: 'back',
  bestYaw: 155,
  coat: [ORANGE],
  parts: parts(
    box(ORANGE, [0, 0.85, -0.36], [1.3, 1.7, 0.72], { round: 0.32 }),
    box(BROWN, [0, 0.16, -0.36], [1.3, 0.32, 0.76], { round: 0.15 }),
    box(ORANGE, [0, 0.6, -0.78], [0.92, 0.66, 0.28], { round: 0.12, name: 'pocket' }),
    rod(CREAM, [-0.34, 0.78, -0.92], [0.34, 0.78, -0.92], 0.025, { name: 'zip' }),
    box(NAVY, [0, 1.42, -0.4], [1.2, 0.62, 0.8], { round: 0.26, bone: 'flap' }),
    puck(INK, [0, 1.66, -0.36], 0.42, 0.12, { scale: [1, 1, 0.6], name: 'inside' }),
    hoop(BROWN, [0, 1.7, -0.25], 0.2, 0.045, { arc: 200, name: 'loop' }),
    mirrored(
      box(BROWN, [0.28, 1.18, -0.8], [0.12, 0.44, 0.05]),
      box(GOLD, [0.28, 1.1, -0.82], [0.18, 0.13, 0.05], { name: 'buckle' }),
      box(NAVY, [0.68, 0.55, -0.36], [0.22, 0.55, 0.44], { round: 0.1, name: 'pocket' }),
      wire(
        BROWN,
        0.07,
        [
          [0.32, 1.48, -0.1],
          [0.45, 1.45, 0.3],
          [0.55, 0.85, 0.42],
          [0.48, 0.3, -0.05],
        ],
        { name: 'strap' },
      ),
    ),
  ),
  ...posedIn('open', 'flap', [0, 1.7, 0], { pitch: 75, y: 0.06 }),
  sockets: { inside: { at: [0, 1.1, -0.36], width: 0.8 }, grip: { at: [0, 0.95, 0], width: 1.3 } },
} satisfies Thing;
