import type { Thing } from '../../model.ts';
import { ball, lathe, mirrored, parts } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, LAMPLIGHT, RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { dome, hoop, puck, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'woods',
  affords: ['lights', 'breakable'],
  coat: [RED],
  parts: parts(
    puck(RED, [0, 0.14, 0], 0.55, 0.28, GLOSSY),
    lathe(LAMPLIGHT, [0, 0.28, 0], curved([0.3, 0], [0.5, 0.45], [0.28, 1]), {
      glow: 1.4,
      opacity: 0.5,
      bone: 'glass',
    }),
    flame([0, 0.35, 0], 0.88),
    ball(LAMPLIGHT, [0, 0.7, 0], 0.1, { glow: 2, halo: 1.4, bone: 'flame' }),
    dome(RED, [0, 1.26, 0], 0.44, 0.28, GLOSSY),
    mirrored(
      wire(RED, 0.045, [
        [0.48, 0.25, 0],
        [0.6, 0.8, 0],
        [0.38, 1.34, 0],
      ]),
    ),
    hoop(STEEL, [0, 1.45, 0], 0.42, 0.03, { arc: 210, name: 'handle' }),
  ),
  ...rigged(burning([0, 0.4, 0]), posedIn('off', 'glass', [0, 0.8, 0], { glow: -1, fade: 0.6 })),
  sockets: { grip: { at: [0, 1.87, 0] } },
} satisfies Thing;
