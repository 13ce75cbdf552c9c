import type { Thing } from '../../model.ts';
import { box, group, lathe, parts, ring, tube } from '../../modelling/index.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, GLOSSY, GOLD, INK, ORANGE, RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { disc, puck, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['gramophone', 'phonograph', 'turntable'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'room',
  affords: ['musical', 'breakable'],
  bestYaw: 20,
  coat: [WOOD],
  posedBy: { on: 'start spin turn rotate', off: 'stop' },
  parts: parts(
    box(WOOD, [0, 0.3, 0], [1.7, 0.6, 1.5]),
    tile(BROWN, [0, 0.06, 0], [1.8, 0.12, 1.6]),
    disc(GOLD, [0.5, 0.32, 0.76], 0.1, 0.08, { name: 'knob' }),
    stoppable(
      puck(INK, [0, 0.66, 0.05], 0.72, 0.08, { gloss: 0.9, name: 'record' }),
      puck(RED, [0, 0.68, 0.05], 0.26, 0.08),
      tile(WHITE, [0.48, 0.7, 0.05], [0.3, 0.02, 0.1]),
    ),
    tube(
      GOLD,
      [
        [-0.7, 0.6, -0.55, 0.08],
        [-0.78, 1.1, -0.55, 0.1],
        [-0.5, 1.5, -0.45, 0.15],
      ],
      GLOSSY,
    ),
    group(
      { at: [-0.55, 1.45, -0.45], turn: [62, 22, 0], name: 'horn', gloss: 0.8 },
      lathe(GOLD, [0, 0, 0], curved([0.14, 0], [0.25, 0.7], [0.78, 1.15])),
      lathe(ORANGE, [0, 0, 0], points(0.78, 1.15, 0.3, 0.85, 0, 0.75)),
      ring(GOLD, [0, 1.15, 0], 0.78, 0.04),
    ),
  ),
  ...spinning([0, 0.66, 0.05], 1.5, 'yaw'),
  sockets: { top: { at: [0, 0.72, 0.05], width: 1.3 }, grip: { at: [0, 0.3, -0.75] } },
} satisfies Thing;
