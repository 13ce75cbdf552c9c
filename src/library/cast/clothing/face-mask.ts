import type { Thing } from '../../model.ts';
import { ball, mirrored, parts, rod } from '../../modelling/index.ts';
import { SKY, WHITE } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['mask', 'surgical mask'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.18,
  habitat: 'hospital',
  wornOn: 'face',
  coat: [SKY],
  parts: parts(
    ball(SKY, [0, -0.62, -0.12], [0.82, 0.44, 0.36]),
    row(3, 0.16, (y) => rod(WHITE, [-0.35, y - 0.62, 0.21], [0.35, y - 0.62, 0.21], 0.02, { name: 'pleat' })),
    mirrored(
      wire(
        WHITE,
        0.035,
        [
          [0.7, -0.45, -0.1],
          [1.1, -0.05, -0.8],
          [0.7, -0.8, -0.15],
        ],
        { name: 'loop' },
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0, 0], width: 2 } },
} satisfies Thing;
