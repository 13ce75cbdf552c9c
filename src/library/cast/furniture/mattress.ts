import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { SKY, WHITE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['air mattress', 'airbed'],
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'bedroom',
  bestYaw: 15,
  coat: [SKY],
  parts: parts(
    box(WHITE, [0, 0.25, 0], [3, 0.5, 1.7], { round: 0.2 }),
    row(6, 0.46, (x) => box(SKY, [x, 0.25, 0], [0.18, 0.52, 1.72], { round: 0.08, name: 'stripe' })),
  ),
  sockets: { top: { at: [0, 0.51, 0], width: 2.4 } },
} satisfies Thing;
