import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BLUE, INK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['name card', 'id card'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'office',
  bestYaw: 10,
  flat: true,
  parts: parts(
    box(WHITE, [0, 0.55, 0], [1.8, 1.1, 0.05], { round: 0.02 }),
    disc(BLUE, [-0.5, 0.65, 0], 0.24, 0.07, { name: 'logo' }),
    [0.78, 0.6, 0.42].map((y, line) =>
      tile(line ? SLATE : INK, [0.3, y, 0], [0.85, line ? 0.06 : 0.11, 0.07], { name: 'print' }),
    ),
    tile(BLUE, [0, 0.12, 0], [1.8, 0.14, 0.07]),
  ),
  sockets: { grip: { at: [-0.6, 0.2, 0] } },
} satisfies Thing;
