import type { Thing } from '../../model.ts';
import { ball, group, mirrored, parts, rod, slab } from '../../modelling/index.ts';
import { flowerpot } from '../../plans/props/greenery.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { GLASS, GREEN, RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { row, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'building',
  plan: 'prop',
  metres: 4,
  habitat: 'garden',
  coat: [WHITE],
  affords: ['rooted', 'breakable', 'see-through'],
  parts: parts(
    slab(SKY, [0, 0, 0], symmetric(points(1.1, 0, 1.1, 1.3, 0, 2)), 2.2, {
      ...GLASS,
      opacity: 0.3,
      name: 'glass',
    }),
    row(4, 0.73, (z) =>
      mirrored(
        struts(WHITE, 0.04, [
          [1.1, 0.04, z],
          [1.1, 1.3, z],
          [0, 2, z],
        ]),
      ),
    ),
    points(-1.1, 1.3, 0, 2, 1.1, 1.3).map(([x, y]) => rod(WHITE, [x, y, -1.1], [x, y, 1.1], 0.04)),
    mirrored(
      rod(WHITE, [0.35, 0.04, 1.1], [0.35, 1.75, 1.1], 0.04),
      [-0.6, 0.6].map((z) =>
        group(
          { at: [0.72, 0, z], scale: 0.5 },
          flowerpot(),
          ball(GREEN, [0, 1.3, 0], 0.6),
          ball(RED, [0, 1.4, 0.55], 0.16),
        ),
      ),
    ),
  ),
  sockets: { inside: { at: [0, 0, 0.2], width: 1 }, top: { at: [0, 2.04, 0], width: 0.8 } },
} satisfies Thing;
