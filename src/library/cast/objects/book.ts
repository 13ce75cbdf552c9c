import type { Part, Thing } from '../../model.ts';
import { box, cylinder, group, parts, slab, starOutline } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BLUE, CREAM, GOLD, NAVY, RED, SAND, SLATE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

const print = (z: number): Part[] =>
  row(5, 0.26, (y) => tile(SLATE, [0.08, 0.9 + y, z], [0.85, 0.06, 0.01], { name: 'pages' }));

export default {
  synonyms: ['novel', 'textbook', 'storybook', 'hardback'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  affords: ['writable'],
  habitat: 'room',
  bestYaw: -42,
  coat: [BLUE],
  parts: parts(
    tile(CREAM, [0.03, 0.9, 0], [1.28, 1.72, 0.36], { name: 'pages' }),
    row(3, 0.09, (z) => tile(SAND, [0.035, 0.905, z], [1.28, 1.72, 0.012], { name: 'pages' })),
    box(BLUE, [0.02, 0.9, -0.21], [1.36, 1.8, 0.07], { name: 'cover' }),
    print(0.185),
    cylinder(BLUE, [-0.65, 0.9, 0], 0.245, 1.8, { scale: [0.6, 1, 1], name: 'spine' }),
    [0.25, 1.55].map((y) => cylinder(GOLD, [-0.65, y, 0], 0.26, 0.07, { scale: [0.62, 1, 1] })),
    group(
      { bone: 'cover' },
      box(BLUE, [0.02, 0.9, 0.21], [1.36, 1.8, 0.07]),
      tile(CREAM, [0.03, 0.9, 0.14], [1.26, 1.7, 0.06], { name: 'pages' }),
      print(0.105),
      tile(CREAM, [0.04, 1.28, 0.245], [0.86, 0.44, 0.02], { name: 'title' }),
      tile(NAVY, [0.04, 1.35, 0.255], [0.64, 0.07, 0.02]),
      tile(NAVY, [0.04, 1.2, 0.255], [0.42, 0.05, 0.02]),
      slab(GOLD, [0.04, 0.6, 0.25], starOutline(5, 0.24, 0.11), 0.03),
    ),
    slab(
      RED,
      [0.32, 1.7, 0],
      symmetric([
        [0.09, 0],
        [0.09, 0.36],
        [0, 0.27],
      ]),
      0.02,
      { name: 'bookmark' },
    ),
  ),
  ...posedIn('open', 'cover', [-0.65, 0.9, 0.21], { yaw: -150 }),
  sockets: { grip: { at: [0, 1.25, -0.25] }, top: { at: [0, 1.8, 0], width: 1 } },
} satisfies Thing;
