import type { Thing } from '../../model.ts';
import { ball, parts, tube } from '../../modelling/index.ts';
import { BRICK, COCOA, WOOD } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['termite hill'],
  category: 'object',
  plan: 'prop',
  metres: 2.2,
  habitat: 'savanna',
  affords: ['rooted', 'breakable'],
  coat: [BRICK],
  parts: parts(
    points(0, 2.8, -0.6, 1.7, 0.6, 2, 0.25, 1.1).map(([x, height], index) =>
      tube(
        [BRICK, WOOD],
        [
          [x, 0.3, index * 0.12, 0.55],
          [x * 1.1, height * 0.55, index * 0.12, 0.34],
          [x * 1.1, height, index * 0.1, 0.14],
        ],
        { grain: { pattern: 'grit', size: 0.2, along: 1 } },
      ),
    ),
    ball(COCOA, [0.25, 0.35, 0.86], [0.16, 0.2, 0.06], { name: 'hole' }),
  ),
  sockets: { top: { at: [0, 2.92, 0], width: 0.6 }, inside: { at: [0.2, 0.1, 0.4], width: 0.6 } },
} satisfies Thing;
