import type { Thing } from '../../model.ts';
import { group } from '../../modelling/index.ts';
import { BROWN, GLOSSY, GOLD, INK } from '../../plans/props/palette.ts';
import { puck, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['walking stick', 'walking cane'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'park',
  bestYaw: 0,
  coat: [BROWN],
  parts: group(
    GLOSSY,
    wire(BROWN, 0.075, [
      [0, 0.1, 0],
      [0, 1.2, 0],
      [0, 1.95, 0],
      [0.1, 2.22, 0],
      [0.34, 2.3, 0],
      [0.56, 2.18, 0],
      [0.62, 1.92, 0],
    ]),
    puck(GOLD, [0, 1.75, 0], 0.092, 0.14),
    puck(INK, [0, 0.1, 0], 0.1, 0.2, { name: 'tip' }),
  ),
  sockets: { grip: { at: [0, 1.6, 0] } },
} satisfies Thing;
