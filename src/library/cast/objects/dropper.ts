import type { Thing } from '../../model.ts';
import { ball, parts, tube } from '../../modelling/index.ts';
import { RED, SKY, WATER } from '../../plans/props/palette.ts';

export default {
  synonyms: ['eye dropper', 'eyedropper', 'pipette', 'eye drops'],
  category: 'object',
  plan: 'prop',
  metres: 0.13,
  habitat: 'laboratory',
  affords: ['drinkable'],
  coat: [RED],
  parts: parts(
    tube(
      SKY,
      [
        [0, 0.35, 0, 0.04],
        [0, 0.7, 0, 0.13],
        [0, 1.4, 0, 0.13],
      ],
      { gloss: 1 },
    ),
    tube(
      RED,
      [
        [0, 1.45, 0, 0.17],
        [0, 1.95, 0, 0.25],
      ],
      { name: 'bulb' },
    ),
    ball(WATER, [0, 0.12, 0], [0.09, 0.12, 0.09], { gloss: 1, name: 'drop' }),
  ),
  sockets: { grip: { at: [0, 1.8, 0] }, spout: { at: [0, 0.3, 0] } },
} satisfies Thing;
