import type { Thing } from '../../model.ts';
import { ball, cylinder, group, mirrored, rod } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';

const FINGERS = [0.52, 0.66, 0.6, 0.44];

const glove = [
  cylinder(WHITE, [0, 0.16, 0], 0.33, 0.32, { scale: [1, 1, 0.62], name: 'cuff' }),
  ball(RED, [0, 0.68, 0], [0.4, 0.5, 0.2]),
  rod(RED, [-0.22, 0.55, 0], [-0.56, 0.88, 0], 0.115, { name: 'thumb' }),
  FINGERS.map((length, index) =>
    rod(RED, [index * 0.18 - 0.27, 0.85, 0], [index * 0.24 - 0.33, 0.9 + length, 0], 0.1, { name: 'finger' }),
  ),
];

export default {
  synonyms: ['glove'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.3,
  habitat: 'bedroom',
  wornOn: 'body',
  bestYaw: 10,
  coat: [RED],
  parts: mirrored(group({ at: [0.56, 0.05, 0], turn: [0, 0, -12] }, glove)),
  sockets: { grip: { at: [0, 0.3, 0], width: 1.4 } },
} satisfies Thing;
