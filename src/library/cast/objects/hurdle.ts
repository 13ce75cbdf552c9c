import type { Thing } from '../../model.ts';
import { mirrored, parts } from '../../modelling/index.ts';
import { RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { alternate, row, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['obstacle', 'barricade', 'roadblock', 'high jump'],
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'stadium',
  coat: [RED],
  parts: parts(
    mirrored(
      struts(
        STEEL,
        0.05,
        [
          [0.9, 0.05, 0.6],
          [0.9, 0.05, 0],
          [0.9, 1.2, 0],
        ],
        { name: 'leg' },
      ),
    ),
    row(5, 0.4, (x, index) =>
      tile(alternate(index, RED, WHITE), [x, 1.15, 0.04], [0.4, 0.26, 0.08], { name: 'bar' }),
    ),
  ),
  sockets: { top: { at: [0, 1.28, 0], width: 1.6 }, grip: { at: [0, 1.1, 0] } },
} satisfies Thing;
