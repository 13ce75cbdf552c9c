import type { Thing } from '../../model.ts';
import { ball, parts, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GLOSSY, INK, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { puck, striped } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'ocean',
  coat: [RED],
  natural: 'idle',
  parts: parts(
    puck(RED, [0, 0.3, 0], 0.85, 0.6, GLOSSY),
    striped([WHITE, RED], 0.6, [0.52, 0.2], 1.3),
    puck(INK, [0, 1.93, 0], 0.3, 0.08),
    ball(YELLOW, [0, 2.12, 0], 0.2, { glow: 1.4, name: 'lamp' }),
  ),
  ...moving([0, 0.3, 0], 3, swing('root', 'roll', 7)),
  sockets: { top: { at: [0, 2.3, 0], width: 0.7 } },
} satisfies Thing;
