import type { Thing } from '../../model.ts';
import { group, parts } from '../../modelling/index.ts';
import { SAND, WOOD } from '../../plans/props/palette.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jenga', 'jenga tower'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'room',
  coat: [WOOD],
  parts: parts(
    row(9, 0.22, (y, level) =>
      group(
        { turn: [0, level * 90, 0] },
        row(3, 0.32, (x, block) =>
          (level + block * 2) % 5 === 3
            ? []
            : tile(alternate(level + block, WOOD, SAND), [x, 1 + y, 0], [0.29, 0.2, 0.94]),
        ),
      ),
    ),
  ),
  bestYaw: 25,
} satisfies Thing;
