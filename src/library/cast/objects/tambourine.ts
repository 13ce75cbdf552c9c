import type { Thing } from '../../model.ts';
import { parts, slab, starOutline } from '../../modelling/index.ts';
import { BLUE, CREAM, GOLD, RED } from '../../plans/props/palette.ts';
import { disc, radiating, row } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'concert stage',
  affords: ['musical'],
  flat: true,
  bestYaw: 25,
  coat: [RED],
  parts: parts(
    disc(RED, [0, 1, 0], 0.85, 0.3),
    disc(CREAM, [0, 1, 0], 0.74, 0.32, { name: 'skin' }),
    slab(BLUE, [0, 1, 0.16], starOutline(5, 0.36, 0.16), 0.02),
    radiating(6, [0, 1, 0], () =>
      row(2, 0.12, (z) => disc(GOLD, [0, 0.85, z], 0.17, 0.04, { gloss: 1, name: 'jingle' })),
    ),
  ),
  sockets: { grip: { at: [0, 0.25, 0] } },
} satisfies Thing;
