import type { Thing, Vec2 } from '../../model.ts';
import { ball, cylinder, parts, slab, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, GOLD, RED, STEEL, STONE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { puck } from '../../plans/props/solids.ts';

const CLOTH: Vec2[] = [
  ...curved([0, 0], [0.5, 0.2], [1, -0.2], [1.5, 0]),
  ...curved([1.5, 0.95], [1, 0.75], [0.5, 1.15], [0, 0.95]),
];

export default {
  synonyms: ['flagpole'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'meadow',
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    puck(STONE, [0, 0.06, 0], 0.3, 0.12),
    cylinder(STEEL, [0, 1.25, 0], 0.045, 2.5, { name: 'pole' }),
    ball(GOLD, [0, 2.55, 0], 0.09, GLOSSY),
    slab(RED, [0.04, 1.45, 0], CLOTH, 0.05, { bone: 'cloth' }),
  ),
  ...rigged(
    moving([0, 1.9, 0], 2, swing('cloth', 'yaw', 14)),
    posedIn('shut', 'cloth', [0, 1.9, 0], { y: -0.55, scale: -0.25 }),
  ),
  posedBy: { open: 'raise hoist rise go_up unfurl', shut: 'lower come_down take_down' },
  sockets: { grip: { at: [0, 0.6, 0] } },
} satisfies Thing;
