import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BROWN, RED, WOOD } from '../../plans/props/palette.ts';
import { runners } from '../../plans/props/runners.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sledge', 'toboggan'],
  category: 'vehicle',
  plan: 'prop',
  metres: 1.3,
  habitat: 'snow',
  bestYaw: 55,
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    runners(RED, 0.42, 0.95, 0.36),
    [-0.5, 0.5].map((z) => box(BROWN, [0, 0.36, z], [1, 0.08, 0.14])),
    row(4, 0.24, (x) => box(WOOD, [x, 0.43, -0.05], [0.2, 0.07, 1.7], { name: 'slat' })),
  ),
  sockets: { seat: { at: [0, 0.47, -0.25], width: 1.2 }, top: { at: [0, 0.47, 0], width: 1.1 } },
} satisfies Thing;
