import type { Thing } from '../../model.ts';
import { box } from '../../modelling/index.ts';
import { lorry } from '../../plans/wheeled.ts';
import { BLUE, ORANGE, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lorry', 'delivery truck'],
  metres: 8,
  habitat: 'highway',
  ...lorry(
    BLUE,
    box(WHITE, [0, 1.27, -0.5], [1.34, 1.3, 2.2], { round: 0.08, name: 'cargo' }),
    tile(BLUE, [0, 1.05, -0.5], [1.36, 0.24, 2.04]),
    tile(ORANGE, [0, 1.26, -0.5], [1.36, 0.08, 2.04]),
  ),
} satisfies Thing;
