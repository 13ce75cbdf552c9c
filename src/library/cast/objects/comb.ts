import type { Thing } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { GLOSSY, PURPLE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hair comb'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'bathroom',
  bestYaw: 0,
  coat: [PURPLE],
  parts: group(
    GLOSSY,
    box(PURPLE, [0, 1.1, 0], [0.24, 2.2, 0.1], { round: 0.05 }),
    row(9, 0.16, (y) => tile(PURPLE, [0.3, 1.5 + y, 0], [0.5, 0.08, 0.06], { name: 'teeth' })),
  ),
  sockets: { grip: { at: [0, 0.35, 0] }, spout: { at: [0.5, 1.5, 0] } },
} satisfies Thing;
