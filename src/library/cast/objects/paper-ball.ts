import type { Thing } from '../../model.ts';
import { around, ball, parts } from '../../modelling/index.ts';
import { BLUE, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const SHADE = '#d9dce6';

export default {
  synonyms: ['ball of paper', 'wad of paper'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'office',
  coat: [WHITE],
  parts: parts(
    ball(SHADE, [0, 0.5, 0], 0.42),
    around(5, () => [
      tile(WHITE, [0, 0.7, 0.2], [0.42, 0.4, 0.3], { turn: [-35, 20, 25] }),
      tile(WHITE, [0.1, 0.32, 0.22], [0.38, 0.36, 0.3], { turn: [30, -25, -15] }),
      tile(BLUE, [0, 0.52, 0.44], [0.26, 0.03, 0.03], { turn: [0, 0, 30], name: 'line' }),
    ]),
  ),
  sockets: { grip: { at: [0, 0.5, 0] } },
} satisfies Thing;
