import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing, Vec2 } from '../../model.ts';
import { ball, group, lathe, parts, ring, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CRIMSON, GOLD, RED } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

const DRAPE = curved([1.15, -1.7], [0.85, -0.8], [0.68, -0.15], [0.36, 0.02]);
const COLLAR: Vec2[] = [
  [0.36, 0],
  [0.62, 0.4],
];
const cloth = (paint: Hex, profile: Vec2[], scale: number): Part =>
  lathe(
    paint,
    [0, 0, 0.3],
    [...profile, ...profile.map(([radius, y]): Vec2 => [radius - 0.03, y]).reverse()],
    { arc: 210, turn: [0, 180, 0], scale: [scale, 1, scale * 0.8] },
  );

export default {
  synonyms: ['cloak'],
  category: 'clothing',
  plan: 'prop',
  metres: 1.2,
  habitat: 'castle',
  wornOn: 'back',
  bestYaw: 0,
  coat: [RED, CRIMSON],
  parts: parts(
    group(
      { bone: 'cloth' },
      cloth(RED, DRAPE, 1),
      cloth(CRIMSON, DRAPE, 0.96),
      ring(GOLD, [0, -1.7, 0.3], 1.12, 0.045, {
        arc: 210,
        turn: [0, 180, 0],
        scale: [1, 1, 0.8],
        name: 'hem',
      }),
    ),
    cloth(RED, COLLAR, 1),
    wire(
      GOLD,
      0.04,
      [
        [-0.36, 0, 0.38],
        [0, -0.14, 0.66],
        [0.36, 0, 0.38],
      ],
      { name: 'cord' },
    ),
    ball(GOLD, [0, -0.14, 0.68], 0.11, { gloss: 1, name: 'clasp' }),
  ),
  ...moving([0, 0, 0], 2, swing('cloth', 'pitch', 4, { middle: 6 })),
  sockets: { grip: { at: [0, -0.35, -0.1], width: 1.15 } },
} satisfies Thing;
