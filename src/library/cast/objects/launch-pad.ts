import type { Thing } from '../../model.ts';
import { group, parts, ring } from '../../modelling/index.ts';
import { lattice } from '../../plans/props/lifting.ts';
import { RED, STONE, YELLOW } from '../../plans/props/palette.ts';
import { puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['launchpad', 'launching pad'],
  category: 'object',
  plan: 'prop',
  metres: 9,
  habitat: 'desert',
  affords: ['rooted'],
  parts: parts(
    puck(STONE, [0, 0.12, 0], 1.5, 0.24),
    ring(YELLOW, [0, 0.24, 0], 1.05, 0.05),
    group({ at: [-1.2, 0.2, -0.5], name: 'gantry' }, lattice(RED, 9)),
    [1.6, 2.6].map((y) => tile(RED, [-0.85, y, -0.5], [0.7, 0.1, 0.15])),
  ),
  sockets: { top: { at: [0.1, 0.24, 0], width: 2 } },
} satisfies Thing;
