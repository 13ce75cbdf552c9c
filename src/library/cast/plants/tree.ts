import type { Thing, TubePoint } from '../../model.ts';
import { ball, group, lathe, mirrored, parts, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, GREEN, LIME, PINE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';

const CROWN: TubePoint[] = [
  [0, 2.25, 0, 0.82],
  [-0.72, 1.8, 0.1, 0.6],
  [0.75, 1.85, 0, 0.62],
  [0.1, 1.72, 0.55, 0.55],
  [-0.05, 1.85, -0.55, 0.6],
  [0.5, 2.45, 0.25, 0.48],
  [-0.5, 2.4, 0.2, 0.45],
];

export default {
  category: 'plant',
  plan: 'prop',
  metres: 8,
  habitat: 'meadow',
  affords: ['edible', 'rooted'],
  coat: [GREEN, LIME, PINE],
  parts: parts(
    lathe(BROWN, [0, 0, 0], [[0, 0], ...curved([0.42, 0], [0.2, 0.2], [0.17, 1.6])], { name: 'trunk' }),
    mirrored(
      tube(
        BROWN,
        [
          [0, 0.8, 0, 0.12],
          [0.35, 1.1, 0, 0.09],
          [0.6, 1.55, 0, 0.07],
        ],
        { name: 'branch' },
      ),
    ),
    CROWN.map(([x, y, z, radius]) =>
      group(
        { name: 'branch' },
        tube(BROWN, [
          [0, 1.3, 0, 0.13],
          [x * 0.6, (y + 1.3) / 2, z * 0.6, 0.08],
          [x * 1.3, y + radius * 0.6, z * 1.2, 0.025],
        ]),
        tube(BROWN, [
          [x * 0.7, y * 0.58 + 0.56, z * 0.7, 0.05],
          [x * 1.2 + (x > 0 ? 0.25 : -0.25), y + 0.08, z, 0.02],
        ]),
      ),
    ),
    CROWN.map(([x, y, z, radius]) =>
      ball(y > 2 ? [GREEN, LIME] : [PINE, GREEN], [x, y, z], radius, { bone: 'crown', name: 'leaves' }),
    ),
  ),
  ...rigged(moving([0, 1.4, 0], 4, swing('crown', 'roll', 2)), hiddenIn('empty', 'crown', [0, 1.4, 0])),
  posedBy: { empty: 'shed drop lose wither die', full: 'bloom blossom revive' },
  sockets: { top: { at: [0, 3.05, 0], width: 1 }, inside: { at: [0.1, 2.2, 0.7], width: 0.7 } },
} satisfies Thing;
