import type { Thing } from '../../model.ts';
import { box, cylinder, group, parts, rod, swing } from '../../modelling/index.ts';
import { driven } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { CREAM, GLOSSY, PINK, RED, SAND, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, disc, puck, tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  affords: ['breakable'],
  bestYaw: 8,
  coat: [TEAL],
  posedBy: { on: 'start run', off: 'stop' },
  parts: parts(
    group(
      GLOSSY,
      box(CREAM, [0, 0.12, 0], [2.4, 0.24, 1.1]),
      box(TEAL, [0.7, 0.8, 0], [0.6, 1.3, 0.6], { round: 0.18 }),
      box(TEAL, [0, 1.35, 0], [1.9, 0.46, 0.56], { round: 0.2 }),
      box(TEAL, [-0.72, 1.18, 0], [0.48, 0.8, 0.56], { round: 0.16 }),
    ),
    disc(WHITE, [0.7, 0.85, 0.3], 0.17, 0.08, { name: 'dial' }),
    puck(STEEL, [1.12, 1.25, 0], 0.38, 0.16, { turn: ACROSS, name: 'wheel' }),
    cylinder(RED, [0.35, 1.76, 0], 0.14, 0.34, { name: 'spool' }),
    cylinder(SAND, [0.35, 1.95, 0], 0.18, 0.05),
    rod(RED, [0.3, 1.8, 0], [-0.72, 1.6, 0], 0.02, { name: 'thread' }),
    tile(PINK, [-0.65, 0.26, 0.1], [0.9, 0.04, 1], { name: 'cloth' }),
    stoppable(rod(STEEL, [-0.72, 0.9, 0], [-0.72, 0.42, 0], 0.045, { name: 'needle' })),
  ),
  ...driven([-0.72, 0.9, 0], 0.25, swing('spinning', 'y', 0.06)),
  sockets: { top: { at: [-0.5, 0.28, 0.2], width: 0.9 }, grip: { at: [0, 1.5, 0] } },
} satisfies Thing;
