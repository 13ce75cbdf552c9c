import type { Thing } from '../../model.ts';
import { ball, box, group, parts } from '../../modelling/index.ts';
import { LIT, RED, SLATE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { alternate, disc, row, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 3.5,
  habitat: 'parking lot',
  bestYaw: 10,
  coat: [RED],
  affords: ['rooted', 'passable', 'breakable'],
  parts: parts(
    box(YELLOW, [-1.4, 0.55, 0], [0.45, 1.1, 0.45], { name: 'post' }),
    ball(RED, [-1.4, 1.18, 0], 0.12, LIT),
    tile(SLATE, [1.45, 0.38, 0.28], [0.1, 0.76, 0.1]),
    group(
      { bone: 'arm' },
      row(7, 0.44, (x, index) =>
        tile(alternate(index, RED, WHITE), [x + 0.05, 0.85, 0.28], [0.44, 0.2, 0.1]),
      ),
    ),
    disc(SLATE, [-1.4, 0.85, 0.3], 0.17, 0.16),
  ),
  ...posedIn('open', 'arm', [-1.4, 0.85, 0.28], { roll: 75 }),
  posedBy: { open: 'lift raise rise go_up', shut: 'lower descend come_down go_down drop' },
  sockets: { top: { at: [0.2, 0.95, 0.28], width: 1.4 } },
} satisfies Thing;
