import type { Thing } from '../../model.ts';
import { around, ball, box, cylinder, group, lathe } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, GLOSSY, RED, STEEL, WATER, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { alternate, dome, puck, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['washbasin', 'basin', 'wash basin'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.9,
  habitat: 'bathroom',
  affords: ['liquid', 'rooted'],
  coat: [WHITE],
  posedBy: { empty: 'drain' },
  parts: group(
    GLOSSY,
    lathe(WHITE, [0, 0, -0.1], [[0, 0], ...curved([0.4, 0], [0.18, 0.2], [0.26, 1])], { name: 'pedestal' }),
    lathe(
      WHITE,
      [0, 0.9, 0],
      [...curved([0, 0], [0.6, 0.02], [0.78, 0.48]), [0.66, 0.48], [0.6, 0.36], [0, 0.36]],
      { scale: [1.2, 1, 0.9], name: 'basin' },
    ),
    dome(WATER, [0, 1.36, 0], 0.7, 0.09, {
      scale: [1.2, 1, 0.9],
      glow: 0.2,
      name: 'water',
      bone: 'contents',
    }),
    box(WHITE, [0, 1.36, -0.62], [1.6, 0.26, 0.32], { round: 0.1 }),
    wire(
      STEEL,
      0.075,
      [
        [0, 1.45, -0.62],
        [0, 1.95, -0.6],
        [0, 2.12, -0.36],
        [0, 2.02, -0.1],
        [0, 1.88, -0.06],
      ],
      { name: 'tap' },
    ),
    group(
      { bone: 'stream', name: 'water', glow: 0.4 },
      cylinder(WATER, [0, 1.57, -0.06], [0.14, 0.08], 0.56),
      around(6, (drop) => ball(alternate(drop, WATER, WHITE), [0, 1.46 + (drop % 2) * 0.1, 0.28], 0.08)),
    ),
    [RED, BLUE].map((paint, side) =>
      group(
        { at: [side * 0.9 - 0.45, 1.5, -0.6] },
        cylinder(STEEL, [0, 0.06, 0], 0.07, 0.16),
        puck(paint, [0, 0.17, 0], 0.15, 0.1, { name: 'tap' }),
      ),
    ),
  ),
  ...rigged(hiddenIn('off', 'stream', [0, 1.85, -0.06]), hiddenIn('empty', 'contents', [0, 1.2, 0])),
  sockets: { spout: { at: [0, 1.85, -0.06] }, inside: { at: [0, 1.25, 0.1], width: 1 } },
} satisfies Thing;
