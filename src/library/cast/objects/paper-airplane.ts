import type { Thing } from '../../model.ts';
import { group, mirrored, parts } from '../../modelling/index.ts';
import { BLUE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { flat, sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['paper plane', 'paper aeroplane'],
  category: 'object',
  plan: 'prop',
  affords: ['glides'],
  metres: 0.3,
  habitat: 'classroom',
  bestYaw: 65,
  coat: [WHITE, STEEL],
  parts: parts(
    sideways(STEEL, 0, points(1.3, 0.5, -1, 0, -1, 0.5), 0.04, { name: 'fold' }),
    mirrored(
      group(
        { at: [0.02, 0.5, 0], turn: [0, 0, 24], name: 'wing' },
        flat(WHITE, [0, 0, 0], points(0, 1.3, 0, -1, 0.9, -1.05), 0.03),
        flat(BLUE, [0, 0, 0], points(0.3, 0.2, 0.62, -1, 0.74, -1), 0.045),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.2, -0.2] } },
} satisfies Thing;
