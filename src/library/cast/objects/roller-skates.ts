import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored } from '../../modelling/index.ts';
import { INK, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const skate = group(
  { at: [0.33, 0, 0], gloss: 0.6, name: 'skate' },
  box(RED, [0, 0.42, 0.05], [0.36, 0.26, 0.8], { round: 0.12 }),
  box(RED, [0, 0.6, -0.12], [0.36, 0.4, 0.42], { round: 0.1 }),
  tile(WHITE, [0, 0.57, 0.2], [0.2, 0.04, 0.26], { name: 'lace' }),
  tile(INK, [0, 0.28, 0.05], [0.34, 0.06, 0.8], { name: 'sole' }),
  [-0.2, 0.3].flatMap((z) =>
    [-0.15, 0.15].map((x) => ball(YELLOW, [x, 0.14, z], [0.08, 0.14, 0.14], { name: 'wheel' })),
  ),
);

export default {
  synonyms: ['roller skate', 'rollerblades', 'inline skates'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'park',
  bestYaw: 55,
  riderAction: 'glide',
  coat: [RED],
  parts: mirrored(skate),
  // The rider's feet are inside the boots.
  sockets: { grip: { at: [0, 0.7, -0.1] }, top: { at: [0, 0.36, 0], width: 1.3 } },
} satisfies Thing;
