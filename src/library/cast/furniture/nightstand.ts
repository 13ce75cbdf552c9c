import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { BROWN, COCOA, CREAM, INK, TEAL, WOOD } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bedside table', 'side table'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.65,
  habitat: 'bedroom',
  bestYaw: 35,
  coat: [WOOD],
  parts: parts(
    legs(BROWN, [0.5, 0.6, 0.4], 0.09),
    box(WOOD, [0, 0.95, 0], [1.2, 0.8, 1]),
    box(WOOD, [0, 1.39, 0], [1.4, 0.12, 1.16], { name: 'top' }),
    tile(INK, [0, 0.97, 0.5], [0.9, 0.44, 0.02], { name: 'inside' }),
    group(
      { bone: 'drawer' },
      box(CREAM, [0, 0.97, 0.53], [1, 0.52, 0.08]),
      ball(BROWN, [0, 0.97, 0.62], 0.08),
      mirrored(tile(TEAL, [0.42, 0.93, 0.08], [0.05, 0.36, 0.84])),
      tile(COCOA, [0, 0.78, 0.08], [0.84, 0.05, 0.84]),
    ),
  ),
  ...posedIn('open', 'drawer', [0, 0.97, 0], { z: 0.52, pitch: 8 }),
  sockets: {
    top: { at: [0, 1.45, 0], width: 1.2 },
    inside: { at: [0, 0.82, 0.15], bone: 'drawer', width: 0.6 },
  },
} satisfies Thing;
