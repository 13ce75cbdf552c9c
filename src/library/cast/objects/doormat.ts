import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BROWN, DARK_STRAW } from '../../plans/props/palette.ts';
import { flat } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['door mat', 'welcome mat'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'village',
  coat: [DARK_STRAW],
  parts: parts(
    box(BROWN, [0, 0.04, 0], [2.4, 0.08, 1.5]),
    box(DARK_STRAW, [0, 0.07, 0], [2.1, 0.1, 1.2], { grain: { pattern: 'straw', size: 0.2, along: 0 } }),
    flat(BROWN, [0, 0.12, 0], points(-0.3, 0.4, 0.3, 0.4, 0.3, 0, 0.5, 0, 0, -0.42, -0.5, 0, -0.3, 0), 0.02),
  ),
  sockets: { top: { at: [0, 0.12, 0], width: 2 } },
} satisfies Thing;
