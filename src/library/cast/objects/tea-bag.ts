import type { Thing } from '../../model.ts';
import { ball, parts, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, GREEN, WHITE } from '../../plans/props/palette.ts';
import { tile, wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['teabag'],
  category: 'object',
  plan: 'prop',
  metres: 0.1,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 10,
  coat: [GREEN],
  parts: parts(
    slab(CREAM, [0, 0.04, 0], symmetric(points(0.48, 0, 0.48, 0.9, 0.22, 1.2)), 0.12, { bevel: 0.04 }),
    ball(BROWN, [0, 0.42, 0], [0.42, 0.32, 0.17], { name: 'tea' }),
    wire(
      WHITE,
      0.03,
      [
        [0, 1.2, 0],
        [0.1, 1.75, 0],
        [0.5, 1.9, 0],
        [0.75, 1.6, 0],
      ],
      { name: 'string' },
    ),
    tile(GREEN, [0.8, 1.42, 0], [0.42, 0.46, 0.05], { turn: [0, 0, 12], name: 'tag' }),
  ),
  sockets: { grip: { at: [0.5, 1.85, 0] } },
} satisfies Thing;
