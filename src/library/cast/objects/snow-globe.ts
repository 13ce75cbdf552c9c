import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, parts, repeat, revolve, ring } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GLASS, GLOSSY, GOLD, PINE, RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { dome, strewn, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['snowglobe'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'room',
  affords: ['breakable', 'see-through'],
  coat: [RED],
  parts: parts(
    cylinder(RED, [0, 0.22, 0], [0.8, 0.62], 0.44, GLOSSY),
    ring(GOLD, [0, 0.44, 0], 0.62, 0.05),
    dome(WHITE, [0, 0.5, 0], 0.62, 0.2),
    repeat(3, (tier) =>
      cone(PINE, [-0.22, 0.7 + tier * 0.25, 0], 0.34 - tier * 0.07, 0.42, { name: 'tree' }),
    ),
    tile(RED, [0.3, 0.82, 0.1], 0.34, { name: 'house' }),
    cone(WHITE, [0.3, 0.98, 0.1], 0.32, 0.24, { sides: 4 }),
    strewn(14, 0.7, (x, y, flake) =>
      ball(WHITE, [x, 1.28 + y * 0.75, flake % 2 ? 0.3 : -0.3], 0.05, { glow: 0.8, bone: 'snow' }),
    ),
    ball(SKY, [0, 1.2, 0], 0.9, { ...GLASS, opacity: 0.3, name: 'glass' }),
  ),
  ...moving([0, 1.2, 0], 3, revolve('snow', 'yaw')),
  sockets: { grip: { at: [0, 0.25, -0.6] }, inside: { at: [0, 0.65, 0.3], width: 0.7 } },
} satisfies Thing;
