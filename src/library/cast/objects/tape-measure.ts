import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['measuring tape'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  bestYaw: 0,
  flat: true,
  parts: parts(
    box(RED, [-1.5, 0.26, 0], [0.56, 0.52, 0.26], { round: 0.13, name: 'case' }),
    disc(YELLOW, [-1.5, 0.26, 0], 0.15, 0.3),
    tile(YELLOW, [0.2, 0.13, 0], [3, 0.2, 0.03], { name: 'tape' }),
    row(14, 0.2, (x, index) =>
      tile(INK, [x + 0.25, index % 2 ? 0.19 : 0.16, 0], [0.035, index % 2 ? 0.08 : 0.14, 0.04], {
        name: 'mark',
      }),
    ),
    tile(STEEL, [1.7, 0.1, 0], [0.05, 0.26, 0.12], { name: 'hook' }),
  ),
  sockets: { grip: { at: [-1.5, 0.26, 0] } },
} satisfies Thing;
