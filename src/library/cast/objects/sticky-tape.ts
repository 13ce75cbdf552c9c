import type { Thing } from '../../model.ts';
import { lathe, parts } from '../../modelling/index.ts';
import { GOLD, WHITE } from '../../plans/props/palette.ts';
import { FORWARD, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['roll of tape', 'duct tape', 'adhesive tape'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'office',
  affords: ['rolls'],
  flat: true,
  bestYaw: 20,
  coat: [GOLD],
  parts: parts(
    lathe(GOLD, [0, 0.72, 0], points(0.45, -0.25, 0.72, -0.25, 0.72, 0.25, 0.45, 0.25), {
      turn: FORWARD,
      gloss: 0.8,
    }),
    lathe(WHITE, [0, 0.72, 0], points(0.38, -0.26, 0.46, -0.26, 0.46, 0.26, 0.38, 0.26, 0.38, -0.26), {
      turn: FORWARD,
      name: 'core',
    }),
    tile(GOLD, [0.6, 1.36, 0], [1.1, 0.04, 0.5], { turn: [0, 0, -8], gloss: 0.8, name: 'tape' }),
  ),
  sockets: { grip: { at: [-0.55, 0.7, 0] } },
} satisfies Thing;
