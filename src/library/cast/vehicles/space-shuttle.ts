import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, group, lathe, mirrored } from '../../modelling/index.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BLUE, INK, ORANGE, RED, SLATE, WHITE } from '../../plans/props/palette.ts';
import { flat, FORWARD, sideways, tile } from '../../plans/props/solids.ts';

const WING = symmetric([
  [1.3, -1.25],
  [1.3, -1],
  [0.55, -0.2],
  [0.3, 0.9],
]);

export default {
  synonyms: ['shuttle'],
  category: 'vehicle',
  plan: 'prop',
  metres: 37,
  habitat: 'space',
  natural: 'float',
  bestYaw: 58,
  riderAction: 'ride',
  coat: [WHITE],
  // Banked, to show the wings.
  parts: group(
    { turn: [-14, 0, 22], gloss: 0.5 },
    lathe(
      WHITE,
      [0, 0.2, 0],
      [
        [0, -1.3],
        [0.36, -1.3],
        [0.36, 0.7],
        [0.32, 1.05],
        [0.17, 1.45],
      ],
      { turn: FORWARD, name: 'fuselage' },
    ),
    ball(INK, [0, 0.2, 1.44], [0.175, 0.175, 0.2], { name: 'nose' }),
    ball(INK, [0, 0.42, 0.98], [0.25, 0.1, 0.16], { gloss: 1, name: 'window' }),
    flat(WHITE, [0, 0, 0], WING, 0.08, { name: 'wing' }),
    flat(INK, [0, -0.04, 0.04], WING, 0.07, { scale: [1.05, 1.03, 1], name: 'wing' }),
    sideways(
      WHITE,
      0,
      [
        [-1.25, 0.5],
        [-0.6, 0.5],
        [-1.25, 1.35],
        [-1.52, 1.35],
      ],
      0.08,
      { name: 'fin' },
    ),
    mirrored(
      ball(WHITE, [0.26, 0.48, -1.05], [0.16, 0.16, 0.32]),
      tile(RED, [0.85, 0.05, -0.9], [0.3, 0.02, 0.16], { name: 'flag' }),
      tile(BLUE, [0.355, 0.24, 0.3], [0.03, 0.09, 0.5]),
    ),
    (
      [
        [0, 0.42],
        [-0.18, 0.1],
        [0.18, 0.1],
      ] as const
    ).map(([x, y]) => [
      cylinder(SLATE, [x, y, -1.42], [0.16, 0.08], 0.28, { turn: FORWARD, name: 'engine' }),
      cone(ORANGE, [x, y, -1.56], 0.12, 0.5, { turn: [-90, 0, 0], glow: 1.6, name: 'flame' }),
    ]),
  ),
  sockets: { seat: { at: [-0.2, 0.52, 0], width: 0.9 } },
} satisfies Thing;
