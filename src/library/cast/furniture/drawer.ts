import type { Part, Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { BROWN, COCOA, CREAM, INK, TEAL, WOOD } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

const front = (y: number): Part[] => [
  tile(CREAM, [0, y, 0.48], [1.5, 0.42, 0.07]),
  ...mirrored(ball(BROWN, [0.4, y, 0.55], 0.06, { name: 'knob' })),
];

export default {
  synonyms: ['chest of drawers', 'dresser'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.1,
  habitat: 'bedroom',
  bestYaw: 42,
  coat: [WOOD],
  affords: ['rooted'],
  posedBy: { open: 'pull pull_out slide_out slide_open', shut: 'push push_in slide_shut slam' },
  parts: parts(
    legs(BROWN, [0.7, 0.2, 0.32], 0.09),
    tile(WOOD, [0, 0.98, 0], [1.7, 1.6, 0.92]),
    box(WOOD, [0, 1.82, 0], [1.86, 0.11, 1.06], { name: 'top' }),
    group({ name: 'drawer' }, front(0.48), front(0.98)),
    tile(INK, [0, 1.48, 0.46], [1.46, 0.4, 0.02], { name: 'inside' }),
    group(
      { bone: 'drawer' },
      front(1.48),
      mirrored(tile(TEAL, [0.68, 1.45, 0], [0.06, 0.32, 0.88])),
      tile(TEAL, [0, 1.45, -0.41], [1.36, 0.32, 0.06]),
      tile(COCOA, [0, 1.32, 0], [1.36, 0.05, 0.86]),
    ),
  ),
  ...posedIn('open', 'drawer', [0, 1.48, 0], { z: 0.48, y: -0.04, pitch: 12 }),
  sockets: {
    top: { at: [0, 1.875, 0], width: 1.4 },
    inside: { at: [0, 1.3, -0.08], bone: 'drawer', width: 0.7 },
  },
} satisfies Thing;
