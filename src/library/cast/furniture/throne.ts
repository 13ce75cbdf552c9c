import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { CRIMSON, GLOSSY, GOLD, LIT, PURPLE, RED } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';

const BACK = symmetric([
  [0.55, 0],
  [0.6, 1.25],
  [0.35, 1.3],
  [0.36, 1.6],
  [0.17, 1.45],
  [0, 1.8],
]);

export default {
  category: 'furniture',
  plan: 'prop',
  metres: 2,
  habitat: 'castle',
  riderAction: 'sit',
  coat: [CRIMSON],
  parts: parts(
    puck(PURPLE, [0, 0.07, 0], 1.05, 0.14, { name: 'dais' }),
    box(GOLD, [0, 0.42, 0], [1.2, 0.56, 1], GLOSSY),
    slab(GOLD, [0, 0.65, -0.45], BACK, 0.16, { bevel: 0.04, gloss: 0.8, name: 'back' }),
    box(CRIMSON, [0, 0.74, 0.05], [0.98, 0.2, 0.92], { round: 0.1, name: 'cushion' }),
    box(CRIMSON, [0, 1.35, -0.34], [0.86, 1.05, 0.16], { round: 0.08 }),
    ball(RED, [0, 2.1, -0.35], [0.09, 0.12, 0.06], LIT),
    mirrored(
      group(
        { gloss: 0.8, name: 'arm' },
        box(GOLD, [0.6, 0.88, 0], [0.18, 0.5, 0.95]),
        ball(GOLD, [0.6, 1.18, 0.42], 0.14),
        ball(GOLD, [0.6, 2, -0.45], 0.12),
      ),
    ),
  ),
  sockets: { seat: { at: [0, 0.84, 0.05], width: 1 }, top: { at: [0, 0.84, 0.1], width: 0.8 } },
} satisfies Thing;
