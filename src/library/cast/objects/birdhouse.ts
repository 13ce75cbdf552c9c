import type { Thing } from '../../model.ts';
import { box, mirrored, parts, slab } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { INK, RED, TEAL, WOOD } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['bird house', 'nest box', 'bird table'],
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'garden',
  affords: ['rooted'],
  coat: [TEAL],
  parts: parts(
    tile(WOOD, [0, 0.7, 0], [0.14, 1.4, 0.14], { name: 'post' }),
    box(WOOD, [0, 1.4, 0.15], [1.2, 0.08, 1.1], { name: 'tray' }),
    slab(TEAL, [0, 1.44, -0.1], symmetric(points(0.36, 0, 0.42, 0.6, 0, 1)), 0.55),
    mirrored(box(RED, [0.28, 2.2, -0.1], [0.84, 0.08, 0.75], { turn: [0, 0, -43], name: 'roof' })),
    disc(INK, [0, 1.92, 0.18], 0.16, 0.02, { name: 'hole' }),
  ),
  sockets: { top: { at: [0, 1.44, 0.45], width: 0.8 }, inside: { at: [0, 1.6, -0.1], width: 0.5 } },
} satisfies Thing;
