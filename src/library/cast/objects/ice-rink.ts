import type { Thing } from '../../model.ts';
import { cylinder, parts, ring } from '../../modelling/index.ts';
import { WHITE } from '../../plans/props/palette.ts';

const ICE = '#7cc8f5';

export default {
  synonyms: ['skating rink', 'rink'],
  category: 'object',
  plan: 'prop',
  metres: 12,
  habitat: 'snow',
  affords: ['rooted'],
  bestYaw: 0,
  coat: [ICE],
  parts: parts(
    cylinder(ICE, [0, 0.02, 0], 3, 0.04, { scale: [1, 1, 0.7], gloss: 1, name: 'ice' }),
    ring(WHITE, [0, 0.03, 0], 3, 0.08, { scale: [1, 0.5, 0.7], name: 'bank' }),
    [-0.9, 0.9].map((x) => ring(WHITE, [x, 0.04, 0], 0.9, 0.018, { name: 'track' })),
  ),
  sockets: { top: { at: [0, 0.04, 0], width: 4 } },
} satisfies Thing;
