import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts, slab } from '../../modelling/index.ts';
import { leafOutline } from '../../plans/props/outlines.ts';
import { GREEN, INK, LIME, PINK, SAND, WATER } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { alternate, corners, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['aquarium'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  affords: ['liquid', 'breakable', 'see-through'],
  bestYaw: 15,
  coat: [INK],
  parts: parts(
    box(INK, [0, 0.07, 0], [2.5, 0.14, 1.2]),
    tile(SAND, [0, 0.22, 0], [2.34, 0.18, 1.04], { name: 'sand' }),
    corners(tile(INK, [1.2, 0.85, 0.55], [0.06, 1.5, 0.06])),
    row(2, 1.1, (z) => tile(INK, [0, 1.6, z], [2.46, 0.08, 0.06])),
    mirrored(tile(INK, [1.2, 1.6, 0], [0.06, 0.08, 1.1])),
    [-0.95, -0.72, 0.9].map((x, frond) =>
      slab(alternate(frond, GREEN, LIME), [x, 0.3, -0.3], leafOutline(0.26, 1 - frond * 0.14), 0.05, {
        name: 'weed',
      }),
    ),
    ball(PINK, [0.55, 0.38, -0.25], 0.2, { rough: 0.2, name: 'rock' }),
    tile(WATER, [0, 0.87, 0], [2.34, 1.12, 1.04], {
      opacity: 0.4,
      glow: 0.5,
      bone: 'contents',
      name: 'water',
    }),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.3, 0]),
  sockets: { inside: { at: [0, 0.55, 0.1], width: 1.4 }, grip: { at: [0, 0.5, -0.55] } },
} satisfies Thing;
