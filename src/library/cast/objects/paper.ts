import type { Thing } from '../../model.ts';
import { group, repeat, slab } from '../../modelling/index.ts';
import { BLUE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['sheet of paper', 'piece of paper', 'document', 'page', 'stack of papers'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  affords: ['flutters', 'writable'],
  habitat: 'office',
  bestYaw: 10,
  flat: true,
  coat: [WHITE],
  parts: group(
    { turn: [-18, 0, 0] },
    slab(WHITE, [0, 0, 0], points(-0.7, 0, 0.7, 0, 0.7, 1.5, 0.32, 1.9, -0.7, 1.9), 0.03),
    slab(STEEL, [0, 0, 0.02], points(0.32, 1.5, 0.7, 1.5, 0.32, 1.9), 0.03, { name: 'corner' }),
    repeat(5, (line) =>
      tile(BLUE, [line ? 0 : -0.2, 0.32 + line * 0.24, 0], [line ? 1 : 0.6, 0.05, 0.045], {
        name: 'writing',
      }),
    ),
  ),
  sockets: { grip: { at: [0, 0.25, -0.12] } },
} satisfies Thing;
