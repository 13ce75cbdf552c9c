import type { Thing } from '../../model.ts';
import { around, ball, group, parts, slab } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { opening } from '../../plans/props/mechanisms.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { CREAM, GOLD, GREEN, ORANGE, PINE } from '../../plans/props/palette.ts';
import { disc, dome, radiating } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tangerine', 'mandarin', 'clementine'],
  category: 'food',
  plan: 'prop',
  metres: 0.09,
  habitat: 'kitchen',
  affords: ['edible', 'rolls'],
  bestYaw: 5,
  coat: [ORANGE],
  posedBy: { open: 'peel' },
  parts: parts(
    group(
      { bone: 'whole', name: 'orange' },
      ball(ORANGE, [0, 0.85, 0], [0.9, 0.85, 0.9], { gloss: 0.4 }),
      ball(PINE, [0, 1.7, 0], [0.09, 0.06, 0.09], { name: 'stem' }),
      leaf(GREEN, [0, 1.7, 0], [0.36, 0.7], [0, 0, 65]),
    ),
    group(
      { bone: 'opened', name: 'orange' },
      ball(CREAM, [0, 0.8, 0], [0.6, 0.68, 0.6]),
      around(7, () => ball(GOLD, [0, 0.8, 0.36], [0.28, 0.66, 0.42], { name: 'segment' })),
      around(5, () => ball(ORANGE, [0, 0.24, 0.55], [0.34, 0.08, 0.42], { turn: [-25, 0, 0], name: 'peel' })),
    ),
    group(
      { at: [0.72, 0.55, 0.85], turn: [-18, 0, 0], name: 'half' },
      dome(ORANGE, [0, 0, 0], 0.58, 0.5, { turn: [-90, 0, 0] }),
      disc(CREAM, [0, 0, 0], 0.53, 0.03),
      radiating(8, [0, 0, 0.02], () =>
        slab('#ffa62b', [0, 0, 0], [[0, 0.06], ...arcOf([0, 0], [0.48, 0.48], 71, 109, 3)], 0.03, {
          gloss: 0.8,
          glow: 0.2,
        }),
      ),
    ),
  ),
  ...opening([0, 0.8, 0]),
  sockets: { grip: { at: [0, 0.4, -0.5] }, top: { at: [0, 1.7, 0], width: 1.3 } },
} satisfies Thing;
