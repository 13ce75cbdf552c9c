import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { INK, LIME, RED, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['switch', 'wall switch', 'doorbell'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  affords: ['rooted'],
  bestYaw: 20,
  coat: [WHITE],
  posedBy: { on: 'flip flick press' },
  parts: parts(
    box(WHITE, [0, 0.85, 0], [1.15, 1.7, 0.16]),
    tile(INK, [0, 0.85, 0.08], [0.34, 0.66, 0.02]),
    box(RED, [0, 0.98, 0.25], [0.26, 0.22, 0.55], { turn: [-35, 0, 0], bone: 'lever' }),
    ball(LIME, [0, 1.45, 0.08], 0.1, { glow: 2, halo: 0.3, bone: 'light' }),
  ),
  ...rigged(posedIn('off', 'lever', [0, 0.85, 0.05], { pitch: 70 }), hiddenIn('off', 'light', [0, 1.45, 0])),
} satisfies Thing;
