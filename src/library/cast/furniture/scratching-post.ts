import type { Thing } from '../../model.ts';
import { cylinder, parts, repeat, ring } from '../../modelling/index.ts';
import { DARK_STRAW, PURPLE, SAND } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cat tree'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  bestYaw: 10,
  coat: [PURPLE],
  parts: parts(
    puck(PURPLE, [0, 0.07, 0], 0.62, 0.14),
    cylinder(SAND, [0, 1.1, 0], 0.2, 2),
    repeat(8, (turn) => ring(DARK_STRAW, [0, 0.3 + turn * 0.23, 0], 0.2, 0.035, { name: 'rope' })),
    puck(PURPLE, [0, 2.15, 0], 0.5, 0.14),
  ),
  sockets: { top: { at: [0, 2.22, 0], width: 1 } },
} satisfies Thing;
