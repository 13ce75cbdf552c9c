import type { Thing } from '../../model.ts';
import { ball, cylinder, lathe, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CREAM, CRIMSON, GOLD, GREEN } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['wine bottle', 'beer bottle'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable'],
  coat: [GREEN],
  posedBy: { open: 'uncork uncap' },
  parts: parts(
    lathe(
      GREEN,
      [0, 0, 0],
      [
        [0, 0],
        [0.36, 0],
        ...curved([0.42, 0.06], [0.42, 1], [0.42, 1.4], [0.15, 1.65], [0.14, 2.2]),
        [0, 2.2],
      ],
      { gloss: 1, glow: 0.15 },
    ),
    puck(CRIMSON, [0, 2.16, 0], 0.23, 0.34, { gloss: 0.7, bone: 'cap' }),
    cylinder(CREAM, [0, 0.68, 0], 0.43, 0.66, { name: 'label' }),
    [0.4, 0.96].map((y) => cylinder(GOLD, [0, y, 0], 0.435, 0.04)),
    ball(CRIMSON, [0, 0.68, 0.41], [0.17, 0.17, 0.04], { name: 'label' }),
  ),
  ...posedIn('open', 'cap', [0, 2.14, 0], { x: 0.24, y: 0.16, roll: -55, scale: 0.2 }),
  sockets: {
    inside: { at: [0, 0.3, 0], width: 0.6 },
    spout: { at: [0, 2.2, 0] },
    grip: { at: [0, 0.8, -0.3] },
    top: { at: [0, 2.29, 0], width: 0.7 },
  },
} satisfies Thing;
