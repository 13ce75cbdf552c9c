import type { Thing } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.18,
  habitat: 'office',
  bestYaw: 10,
  coat: [RED],
  posedBy: { shut: 'press press_down push_down' },
  parts: group(
    GLOSSY,
    box(INK, [0, 0.1, 0], [2.1, 0.2, 0.6], { round: 0.09 }),
    tile(STEEL, [0.7, 0.21, 0], [0.4, 0.04, 0.36]),
    box(INK, [-0.82, 0.36, 0], [0.4, 0.5, 0.56]),
    group(
      { at: [-0.85, 0.45, 0], turn: [0, 0, 16], bone: 'arm' },
      tile(STEEL, [0.9, -0.04, 0], [1.7, 0.18, 0.36]),
      box(RED, [0.9, 0.2, 0], [2.1, 0.38, 0.56], { round: 0.17 }),
    ),
  ),
  ...posedIn('shut', 'arm', [-0.85, 0.45, 0], { roll: -19 }),
  sockets: { grip: { at: [-0.2, 0.5, -0.2] }, spout: { at: [0.9, 0.4, 0] } },
} satisfies Thing;
