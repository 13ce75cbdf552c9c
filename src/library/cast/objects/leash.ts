import type { Thing } from '../../model.ts';
import { ball, parts } from '../../modelling/index.ts';
import { BLUE, GOLD, RED, STEEL } from '../../plans/props/palette.ts';
import { disc, hoop, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dog leash', 'dog lead'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'park',
  bestYaw: 10,
  flat: true,
  coat: [RED],
  parts: parts(
    hoop(RED, [-0.55, 1.75, 0], 0.24, 0.07, { scale: [1, 1, 1.4], name: 'handle' }),
    wire(RED, 0.07, [
      [-0.55, 1.42, 0],
      [-0.7, 0.7, 0],
      [-0.4, 0.2, 0],
      [-0.1, 0.7, 0],
      [0.2, 1.2, 0],
      [0.55, 0.9, 0],
    ]),
    ball(STEEL, [0.58, 0.85, 0], 0.11, { name: 'clip' }),
    hoop(BLUE, [0.65, 0.46, 0], 0.32, 0.085, { name: 'collar' }),
    disc(GOLD, [0.65, 0.13, 0.1], 0.13, 0.04, { name: 'tag' }),
  ),
  sockets: { grip: { at: [-0.55, 1.9, 0] } },
} satisfies Thing;
