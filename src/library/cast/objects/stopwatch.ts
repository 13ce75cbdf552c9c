import type { Thing } from '../../model.ts';
import { cylinder, parts, revolve, rod } from '../../modelling/index.ts';
import { clockDial } from '../../plans/props/furnishing.ts';
import { driven } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { BLUE, RED, STEEL } from '../../plans/props/palette.ts';
import { FORWARD, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['timer'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'stadium',
  flat: true,
  bestYaw: 10,
  coat: [BLUE],
  posedBy: { on: 'start click press', off: 'stop' },
  parts: parts(
    puck(BLUE, [0, 0.85, 0], 0.85, 0.36, { turn: FORWARD, gloss: 0.8 }),
    clockDial([0, 0.85, 0.18], 0.68),
    stoppable(rod(RED, [0, 0.85, 0.26], [0, 1.4, 0.26], 0.045, { name: 'hand' })),
    cylinder(STEEL, [0, 1.8, 0], 0.09, 0.3),
    puck(RED, [0, 2, 0], 0.24, 0.16, { name: 'button' }),
    puck(STEEL, [0.66, 1.52, 0], 0.13, 0.24, { turn: [0, 0, -45] }),
  ),
  ...driven([0, 0.85, 0], 2, revolve('spinning', 'roll', {}, -360)),
  sockets: { grip: { at: [0, 0.5, -0.18] } },
} satisfies Thing;
