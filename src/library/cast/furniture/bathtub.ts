import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, ring, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, GOLD, STEEL, WATER, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { corners, dome, strewn, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bath', 'tub', 'bath tub'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.7,
  habitat: 'bathroom',
  affords: ['liquid', 'rooted'],
  bestYaw: 15,
  riderAction: 'sit',
  coat: [WHITE],
  posedBy: { empty: 'drain' },
  parts: group(
    GLOSSY,
    group(
      { scale: [2, 1, 1] },
      lathe(WHITE, [0, 0.2, 0], curved([0, 0], [0.55, 0], [0.62, 0.8]), { name: 'tub' }),
      ring(WHITE, [0, 1, 0], 0.62, 0.06),
      dome(WATER, [0, 1, 0], 0.58, 0.1, { name: 'water', bone: 'contents' }),
    ),
    corners(
      tube(
        GOLD,
        [
          [0.7, 0.35, 0.3, 0.12],
          [0.8, 0.16, 0.38, 0.07],
          [0.86, 0.07, 0.42, 0.08],
        ],
        { name: 'foot' },
      ),
    ),
    wire(
      STEEL,
      0.045,
      [
        [-1.25, 1, 0],
        [-1.26, 1.9, 0],
        [-1.12, 2.15, 0],
        [-0.85, 2.08, 0],
      ],
      { name: 'shower' },
    ),
    dome(STEEL, [-0.78, 1.94, 0], 0.22, 0.16, { turn: [0, 0, 25], name: 'shower' }),
    cylinder(WATER, [-0.6, 1.47, 0], [0.36, 0.16], 1, {
      turn: [0, 0, 20],
      opacity: 0.75,
      glow: 0.4,
      bone: 'stream',
      name: 'water',
    }),
    strewn(9, 0.42, (x, z, index) =>
      ball('#e4f5ff', [x * 2.2, 1.02, z], 0.12 + (index % 3) * 0.04, { name: 'foam', bone: 'contents' }),
    ),
  ),
  ...rigged(hiddenIn('empty', 'contents', [0, 0.3, 0]), shownIn('on', 'stream', [-0.78, 1.94, 0])),
  sockets: {
    spout: { at: [-0.75, 1.92, 0] },
    seat: { at: [0, 0.75, 0], width: 1 },
    inside: { at: [0, 0.6, 0], width: 1.1 },
  },
} satisfies Thing;
