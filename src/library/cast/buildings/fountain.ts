import type { Part, Thing } from '../../model.ts';
import { around, cylinder, lathe, parts, ring, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, SKY, STEEL } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';

const basin = (y: number, radius: number): Part[] => [
  lathe(STEEL, [0, y, 0], curved([0.1, -0.3], [radius * 0.9, -0.2], [radius, 0]), { name: 'basin' }),
  ring(STEEL, [0, y, 0], radius, 0.05),
  cylinder(SKY, [0, y, 0], radius, 0.03, { glow: 0.4, name: 'water' }),
];
const jets = (count: number, y: number, from: number, to: number, rise: number, fall: number): Part[] =>
  around(count, () =>
    tube(
      SKY,
      [
        [0, y, from, 0.03],
        [0, y + rise, from + (to - from) * 0.4, 0.04],
        [0, y + rise * 0.3 - fall * 0.2, from + (to - from) * 0.8, 0.05],
        [0, y - fall, to, 0.04],
      ],
      { glow: 0.7, opacity: 0.8, bone: 'water' },
    ),
  );

export default {
  category: 'building',
  plan: 'prop',
  metres: 4,
  habitat: 'park',
  affords: ['liquid', 'drinkable', 'rooted'],
  coat: [STEEL],
  parts: parts(
    lathe(
      STEEL,
      [0, 0, 0],
      [
        [0, 0],
        [1.35, 0],
        [1.3, 0.34],
        [0, 0.3],
      ],
      { name: 'pool' },
    ),
    ring(STEEL, [0, 0.36, 0], 1.28, 0.09),
    cylinder(BLUE, [0, 0.36, 0], 1.22, 0.03, { glow: 0.4, gloss: 1, name: 'water' }),
    cylinder(STEEL, [0, 1, 0], [0.2, 0.08], 1.5, { name: 'column' }),
    basin(1.15, 0.68),
    jets(6, 1.75, 0, 0.55, 0.45, 0.58),
    jets(8, 1.17, 0.66, 1.02, 0.03, 0.8),
  ),
  ...rigged(moving([0, 0.4, 0], 1, swing('water', 'stretch', 0.02)), hiddenIn('off', 'water', [0, 0.4, 0])),
  sockets: { inside: { at: [0, 0.3, 0.75], width: 0.9 }, spout: { at: [0, 2, 0] } },
} satisfies Thing;
