import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing, Vec2 } from '../../model.ts';
import { ball, lathe, parts, ring, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { CRIMSON, GOLD, RED } from '../../plans/props/palette.ts';

const DRAPE = curved([1, -1.7], [0.85, -0.8], [0.68, -0.15], [0.36, 0.02]);
const cloth = (paint: Hex, scale: number): Part =>
  lathe(paint, [0, 0, 0.3], [...DRAPE, ...DRAPE.map(([radius, y]): Vec2 => [radius - 0.03, y]).reverse()], {
    arc: 190,
    turn: [0, 180, 0],
    scale: [scale, 1, scale * 0.8],
    bone: 'cloth',
  });

export default {
  synonyms: ['cloak'],
  category: 'clothing',
  plan: 'prop',
  metres: 1.2,
  habitat: 'castle',
  wornOn: 'back',
  bestYaw: 20,
  coat: [RED, CRIMSON],
  parts: parts(
    cloth(RED, 1),
    cloth(CRIMSON, 0.96),
    ring(RED, [0, 0.02, 0.3], 0.38, 0.07, { name: 'collar' }),
    ball(GOLD, [0, 0, 0.72], 0.1, { gloss: 1, name: 'clasp' }),
  ),
  ...moving([0, 0, 0], 2, swing('cloth', 'pitch', 4, { middle: 6 })),
  sockets: { grip: { at: [0, -0.5, 0], width: 1.2 } },
} satisfies Thing;
