import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { CRIMSON, INK, RED } from '../../plans/props/palette.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['girder', 'i-beam'],
  category: 'object',
  plan: 'prop',
  metres: 2.4,
  habitat: 'building site',
  bestYaw: 25,
  coat: [RED, CRIMSON],
  parts: parts(
    [0.05, 0.6].map((y) => tile(RED, [0, y, 0], [3.4, 0.1, 0.55])),
    tile(CRIMSON, [0, 0.32, 0], [3.4, 0.5, 0.12]),
    row(7, 0.48, (x) => disc(INK, [x, 0.32, 0], 0.09, 0.14)),
  ),
  sockets: {
    grip: { at: [0, 0.62, 0] },
    top: { at: [0, 0.65, 0], width: 1.4 },
    seat: { at: [0, 0.65, 0], width: 1.4 },
  },
} satisfies Thing;
