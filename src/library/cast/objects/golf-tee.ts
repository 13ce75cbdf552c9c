import type { Thing } from '../../model.ts';
import { around, cone, lathe, parts } from '../../modelling/index.ts';
import { GLOSSY, GREEN, RED } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['tee'],
  category: 'object',
  plan: 'prop',
  metres: 0.08,
  habitat: 'golf course',
  coat: [RED],
  parts: parts(
    lathe(RED, [0, 0, 0], points(0, 0, 0.1, 0.2, 0.11, 0.8, 0.38, 1.15, 0, 1.08), GLOSSY),
    around(6, () => cone(GREEN, [0, 0, 0.3], 0.08, 0.35, { turn: [20, 0, 0] })),
  ),
  sockets: { top: { at: [0, 1.1, 0], width: 1.1 } },
} satisfies Thing;
