import { ball, group, mirrored, ring, tube } from '../../modelling/index.ts';
import { belt, collar } from '../../plans/clothes.ts';
import { leaf } from '../../plans/form.ts';
import { CHARCOAL, GOLD, LEATHER, RED, SKIN, STEEL } from '../../plans/palette.ts';
import { person, pinned } from '../../plans/person.ts';

const FLEECE = '#f3e2c0';

export default person({
  synonyms: ['aviator'],
  habitat: 'airport',
  skin: SKIN.tan,
  outfit: { top: LEATHER, legs: '#b59a6a' },
  head: [
    group(
      { name: 'helmet' },
      ball(LEATHER, [0, 0.2, -0.12], [1.14, 0.95, 1.02]),
      mirrored(ball(LEATHER, [1, -0.35, 0], [0.2, 0.6, 0.4])),
    ),
    mirrored(
      group(
        { at: [0.38, 0.62, 0.78], turn: [58, 16, 0], name: 'goggles' },
        ring(STEEL, [0, 0, 0], 0.3, 0.09),
        ball('#7fd8ff', [0, 0, 0], [0.3, 0.12, 0.3], { gloss: 1, glow: 0.3 }),
      ),
    ),
  ],
  wear: [
    collar(FLEECE, 0.085),
    belt(CHARCOAL),
    tube(
      RED,
      [
        [0.15, 1.22, -0.1, 0.07],
        [0.5, 1.26, -0.25, 0.08],
        [0.85, 1.16, -0.3, 0.06],
      ],
      { name: 'scarf' },
    ),
    pinned(
      [0, 1.02],
      ball(GOLD, [0, 0, 0], 0.04),
      mirrored(leaf(GOLD, [0, 0, 0], [0.04, 0.19, 0.02], { turn: [0, 0, -78], name: 'badge' })),
    ),
  ],
});
