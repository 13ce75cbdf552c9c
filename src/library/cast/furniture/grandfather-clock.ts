import type { Thing } from '../../model.ts';
import { ball, box, parts, rod } from '../../modelling/index.ts';
import { clockDial } from '../../plans/props/furnishing.ts';
import { swaying } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { BROWN, COCOA, GOLD, INK } from '../../plans/props/palette.ts';
import { disc, hoop, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pendulum clock', 'pendulum'],
  category: 'furniture',
  plan: 'prop',
  metres: 2.1,
  habitat: 'room',
  affords: ['rooted', 'breakable'],
  bestYaw: 15,
  coat: [BROWN],
  posedBy: { on: 'start run', off: 'stop' },
  parts: parts(
    box(BROWN, [0, 0.25, 0], [1.15, 0.5, 0.7]),
    box(BROWN, [0, 1.35, 0], [0.95, 1.8, 0.5]),
    box(BROWN, [0, 2.65, 0], [1.15, 1, 0.66]),
    disc(BROWN, [0, 3.05, 0], 0.45, 0.62),
    ball(GOLD, [0, 3.55, 0], 0.1),
    tile(COCOA, [0, 1.33, 0.25], [0.78, 1.5, 0.02]),
    hoop(GOLD, [0, 2.68, 0.35], 0.45, 0.04),
    clockDial([0, 2.68, 0.33], 0.44),
    struts(
      INK,
      0.035,
      [
        [-0.2, 2.8, 0.4],
        [0, 2.68, 0.4],
        [0.26, 2.9, 0.4],
      ],
      { name: 'hand' },
    ),
    stoppable(
      rod(GOLD, [0, 2.1, 0.3], [0, 1, 0.3], 0.035),
      disc(GOLD, [0, 0.95, 0.3], 0.2, 0.08, { gloss: 0.9, name: 'pendulum' }),
    ),
  ),
  ...swaying([0, 2.1, 0.3], 1.5, 15),
  sockets: { top: { at: [0, 3.5, 0], width: 0.6 } },
} satisfies Thing;
