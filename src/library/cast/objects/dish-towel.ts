import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tea towel', 'hand towel', 'dishcloth', 'dish cloth', 'washcloth', 'flannel', 'rag'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    box(WHITE, [0, 0.7, 0], [1.2, 1.4, 0.1], { round: 0.05, taper: [0.7, 1] }),
    row(3, 0.34, (x) => [
      tile(RED, [x * 0.85, 0.7, 0], [0.1, 1.38, 0.11], { turn: [0, 0, x * 19] }),
      tile(RED, [0, 0.66 + x, 0], [1.02 - x * 0.26, 0.1, 0.115]),
    ]),
  ),
  sockets: { grip: { at: [0, 1, -0.05] } },
} satisfies Thing;
