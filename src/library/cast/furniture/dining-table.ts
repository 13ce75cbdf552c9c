import type { Thing } from '../../model.ts';
import { box, mirrored, parts } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { CREAM, RED, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['table', 'kitchen table', 'dinner table'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  habitat: 'kitchen',
  coat: [WOOD],
  parts: parts(
    legs(WOOD, [1.08, 1.15, 0.55], 0.12),
    box(WOOD, [0, 1.02, 0], [2.3, 0.2, 1.24]),
    box(WOOD, [0, 1.19, 0], [2.65, 0.15, 1.5], { round: 0.07, name: 'top' }),
    box(CREAM, [0, 1.12, 0], [0.8, 0.32, 1.53], { round: 0.03, name: 'runner' }),
    mirrored(tile(RED, [0.3, 1.12, 0], [0.06, 0.325, 1.535], { name: 'runner' })),
  ),
  sockets: { top: { at: [0, 1.28, 0], width: 1.6 } },
} satisfies Thing;
