import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { STONE, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['kerb'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'high street',
  bestYaw: 55,
  coat: [STONE],
  affords: ['rooted'],
  parts: parts(
    row(4, 0.75, (x, index) => [
      box(alternate(index, YELLOW, WHITE), [x, 0.19, 0.35], [0.73, 0.38, 0.3]),
      box(STONE, [x, 0.17, -0.25], [0.72, 0.34, 0.86], { name: 'pavement' }),
    ]),
  ),
  sockets: { top: { at: [0, 0.36, 0], width: 1.5 }, seat: { at: [0, 0.38, 0.3], width: 1.5 } },
} satisfies Thing;
