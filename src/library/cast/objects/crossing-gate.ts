import type { Thing } from '../../model.ts';
import { box, parts, rod } from '../../modelling/index.ts';
import { INK, LIT, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { alternate, disc, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: [
    'level crossing',
    'railroad crossing',
    'railway crossing',
    'boom gate',
    'parking barrier',
    'toll gate',
  ],
  category: 'object',
  plan: 'prop',
  metres: 3.4,
  habitat: 'highway',
  affords: ['rooted', 'passable'],
  bestYaw: 8,
  posedBy: { open: 'raise lift rise go_up', shut: 'lower descend come_down go_down' },
  parts: parts(
    box(YELLOW, [-1.6, 0.55, 0], [0.5, 1.1, 0.45]),
    rod(STEEL, [-1.6, 1, -0.1], [-1.6, 2.3, -0.1], 0.05),
    [-35, 35].map((roll) => tile(WHITE, [-1.6, 2.15, 0], [0.9, 0.15, 0.04], { turn: [0, 0, roll] })),
    row(2, 0.4, (x) => [
      disc(INK, [x - 1.6, 1.55, 0], 0.19, 0.08),
      disc(RED, [x - 1.6, 1.55, 0.04], 0.12, 0.06, LIT),
    ]),
    row(7, 0.48, (x, index) =>
      tile(alternate(index, RED, WHITE), [x + 0.05, 0.9, 0.28], [0.48, 0.17, 0.08], { bone: 'boom' }),
    ),
  ),
  ...posedIn('open', 'boom', [-1.55, 0.9, 0.28], { roll: 75 }),
} satisfies Thing;
