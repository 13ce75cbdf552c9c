import type { Thing } from '../../model.ts';
import { ball, box, lathe, repeat, slab, starOutline, swing } from '../../modelling/index.ts';
import { headlight, wheeled } from '../../plans/wheeled.ts';
import { CREAM, GOLD, GREEN, INK, LAMPLIGHT, RED, WHITE } from '../../plans/props/palette.ts';
import { dome, FORWARD, hoop, puck, row, tile } from '../../plans/props/solids.ts';

const engine = wheeled(
  {
    axles: [
      [1.1, 0.26],
      [0.48, 0.3],
      [-0.3, 0.42],
      [-1.4, 0.24],
      [-2.15, 0.24],
    ],
    track: 0.48,
    wheel: [
      puck(RED, [0, 0, 0], 1, 0.4, { turn: FORWARD }),
      slab(GOLD, [0, 0, 0], starOutline(6, 0.8, 0.22), 0.48),
    ],
  },
  tile(INK, [0, 0.48, -0.45], [0.86, 0.2, 3.9]),
  puck(GREEN, [0, 0.98, 0.7], 0.44, 1.45, { turn: FORWARD, name: 'boiler' }),
  [0.4, 0.85, 1.28].map((z) => hoop(GOLD, [0, 0.98, z], 0.44, 0.03)),
  ball(INK, [0, 0.98, 1.42], [0.37, 0.37, 0.15]),
  headlight([0, 1, 1.57], 0.14),
  lathe(
    INK,
    [0, 1.35, 1.05],
    [
      [0.13, 0],
      [0.14, 0.25],
      [0.28, 0.5],
      [0.22, 0.62],
      [0, 0.62],
    ],
    { name: 'funnel' },
  ),
  dome(GOLD, [0, 1.38, 0.5], 0.17, 0.26),
  box(GREEN, [0, 1.13, -0.38], [1, 1.16, 0.9], { round: 0.06, name: 'cab' }),
  tile(LAMPLIGHT, [0, 1.36, -0.38], [1.02, 0.36, 0.5], { glow: 0.9, name: 'window' }),
  box(RED, [0, 1.76, -0.38], [1.16, 0.14, 1.12], { round: 0.07, name: 'roof' }),
  box(RED, [0, 0.34, 1.55], [1, 0.44, 0.6], { taper: [0.7, 0.15], round: 0.02, name: 'cowcatcher' }),
  box(RED, [0, 1, -1.78], [1, 0.95, 1.4], { round: 0.06, name: 'carriage' }),
  box(CREAM, [0, 1.52, -1.78], [1.1, 0.16, 1.54], { round: 0.08, name: 'roof' }),
  row(3, 0.42, (z) =>
    tile(LAMPLIGHT, [0, 1.15, z - 1.78], [1.02, 0.32, 0.28], { glow: 0.9, name: 'window' }),
  ),
  repeat(3, (puff) =>
    ball(WHITE, [0, 2.1 + puff * 0.13, 0.98 - puff * 0.38], 0.15 + puff * 0.05, {
      bone: 'smoke',
      gloss: 0,
      glow: 0.3,
    }),
  ),
);

export default {
  synonyms: ['locomotive', 'steam train', 'steam engine', 'steam locomotive'],
  metres: 14,
  habitat: 'mountains',
  ...engine,
  bones: { ...engine.bones, smoke: { pivot: [0, 1.95, 1.05], parent: 'body' } },
  ambient: { seconds: 1, tracks: [swing('smoke', 'scale', 0.1)] },
  coat: [GREEN],
  sockets: {
    seat: { at: [0, 1.7, -0.38], bone: 'body', width: 0.8 },
    top: { at: [0, 1.6, -1.78], bone: 'body' },
  },
} satisfies Thing;
