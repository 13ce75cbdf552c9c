import type { Thing } from '../../model.ts';
import { group, parts } from '../../modelling/index.ts';
import { GOLD, ORANGE, YELLOW } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.25,
  habitat: 'meadow',
  flat: true,
  coat: [GOLD],
  parts: parts(
    [0, 1, 2, 3, 4, 5, 6].map((cell) =>
      group(
        {
          at: cell ? [Math.sin(cell * 1.047) * 0.6, 0.9 + Math.cos(cell * 1.047) * 0.6, 0] : [0, 0.9, 0],
          turn: [0, 0, 30],
        },
        disc(YELLOW, [0, 0, 0], 0.35, 0.3, { sides: 6, faceted: true }),
        disc(cell % 3 ? GOLD : ORANGE, [0, 0, 0], 0.26, 0.33, { sides: 6, gloss: 1 }),
      ),
    ),
  ),
} satisfies Thing;
