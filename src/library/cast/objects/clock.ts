import type { Thing } from '../../model.ts';
import { mirrored, parts, revolve, rod } from '../../modelling/index.ts';
import { clockDial } from '../../plans/props/furnishing.ts';
import { driven } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { GLOSSY, GOLD, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { dome, FORWARD, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['alarm clock', 'timepiece'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  affords: ['breakable'],
  bestYaw: 12,
  coat: [RED],
  posedBy: { on: 'start run', off: 'stop' },
  parts: parts(
    puck(RED, [0, 1, 0], 0.86, 0.5, { turn: FORWARD, gloss: 0.8, name: 'case' }),
    hoop(RED, [0, 1, 0.25], 0.76, 0.07, GLOSSY),
    clockDial([0, 1, 0.25], 0.72),
    rod(INK, [0, 1, 0.31], [-0.3, 1.18, 0.31], 0.055, { name: 'hand' }),
    stoppable(rod(RED, [0, 1, 0.36], [0.42, 1.32, 0.36], 0.05, { name: 'hand' })),
    hoop(STEEL, [0, 1.95, 0], 0.34, 0.035, { arc: 180, name: 'handle' }),
    mirrored(
      dome(GOLD, [0.52, 1.76, 0], 0.34, 0.28, { turn: [0, 0, -34], gloss: 0.9, name: 'bell' }),
      rod(STEEL, [0.45, 0.35, 0], [0.62, 0.07, 0], 0.07, { name: 'leg' }),
    ),
  ),
  ...driven([0, 1, 0], 3, revolve('spinning', 'roll', {}, -360)),
  sockets: { grip: { at: [0, 0.6, -0.3] } },
} satisfies Thing;
