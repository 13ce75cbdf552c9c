import type { Thing } from '../../model.ts';
import { around, cone, group, starOutline } from '../../modelling/index.ts';
import { RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { flat, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bottle top'],
  category: 'object',
  plan: 'prop',
  metres: 0.04,
  habitat: 'kitchen',
  affords: ['rolls'],
  coat: [RED],
  parts: group(
    { at: [0, 0.4, 0], turn: [40, 0, 0], gloss: 0.9 },
    puck(RED, [0, 0.08, 0], 0.6, 0.22),
    around(16, () => cone(STEEL, [0, -0.08, 0.58], 0.11, 0.22, { sides: 5 })),
    flat(WHITE, [0, 0.2, 0], starOutline(5, 0.38, 0.16), 0.02),
  ),
} satisfies Thing;
