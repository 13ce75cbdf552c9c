import type { Thing } from '../../model.ts';
import { cylinder, group, mirrored } from '../../modelling/index.ts';
import { headwear } from '../../plans/props/hats.ts';
import { INK, RED, SKY } from '../../plans/props/palette.ts';
import { ACROSS, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['headset', 'headphone', 'earphones', 'earbuds'],
  metres: 0.2,
  habitat: 'room',
  ...headwear(
    1.5,
    group(
      { at: [0, -0.45, 0], gloss: 0.6 },
      hoop(RED, [0, 0.1, 0], 0.9, 0.07, { arc: 190, scale: [1, 2, 1], name: 'band' }),
      mirrored(
        puck(RED, [0.98, -0.15, 0], 0.38, 0.24, { turn: ACROSS, name: 'cup' }),
        puck(INK, [0.8, -0.15, 0], 0.42, 0.2, { turn: ACROSS, name: 'cushion' }),
        cylinder(SKY, [1.1, -0.15, 0], 0.18, 0.04, { turn: ACROSS, glow: 1 }),
      ),
    ),
  ),
  coat: [RED],
} satisfies Thing;
