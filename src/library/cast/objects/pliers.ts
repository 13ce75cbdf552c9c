import type { Thing } from '../../model.ts';
import { mirrored, parts, slab } from '../../modelling/index.ts';
import { RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { disc, wire } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['bolt cutters', 'wire cutters', 'pincers', 'nutcracker'],
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  habitat: 'building site',
  flat: true,
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    mirrored(
      wire(
        RED,
        0.09,
        [
          [0.34, 0.1, 0],
          [0.4, 0.6, 0],
          [0.1, 1.25, 0],
        ],
        { name: 'handle' },
      ),
      slab(STEEL, [0, 1.25, 0], points(0, 0, 0.28, 0.15, 0.3, 0.5, 0.14, 0.85, 0.04, 0.3), 0.14, {
        gloss: 1,
        name: 'jaw',
      }),
    ),
    disc(SLATE, [0, 1.35, 0], 0.16, 0.2),
  ),
  sockets: { grip: { at: [0, 0.5, 0] }, spout: { at: [0, 2, 0] } },
} satisfies Thing;
