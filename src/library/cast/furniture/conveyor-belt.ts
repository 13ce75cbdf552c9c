import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { box, parts, revolve } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { driven } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { INK, SLATE, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { disc, flat, row } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const CHEVRON = points(-0.14, -0.4, 0, -0.4, 0.2, 0, 0, 0.4, -0.14, 0.4, 0.06, 0);
const DRIVE: Vec3 = [-1.55, 0.71, 0.68];

export default {
  synonyms: ['conveyor', 'baggage carousel', 'assembly line'],
  category: 'furniture',
  plan: 'prop',
  metres: 3,
  habitat: 'room',
  affords: ['rooted', 'trodden'],
  bestYaw: 12,
  coat: [YELLOW],
  posedBy: { on: 'start run', off: 'stop' },
  parts: parts(
    legs(SLATE, [1.3, 0.6, 0.4], 0.1),
    box(INK, [0, 0.72, 0], [3.8, 0.44, 1.1], { round: 0.2, name: 'belt' }),
    box(YELLOW, [0, 0.7, 0], [3.5, 0.26, 1.18], { round: 0.1 }),
    row(6, 0.62, (x) => [
      disc(STEEL, [x, 0.71, 0], 0.16, 1.24, { name: 'roller' }),
      disc(INK, [x, 0.71, 0], 0.05, 1.28),
    ]),
    row(6, 0.55, (x) => flat(WHITE, [x, 0.945, 0], CHEVRON, 0.02, { name: 'belt' })),
    stoppable(
      disc(SLATE, DRIVE, 0.4, 0.08),
      [0, 90].map((roll) => box(WHITE, DRIVE, [0.72, 0.12, 0.12], { turn: [0, 0, roll] })),
    ),
  ),
  ...driven(DRIVE, 1, revolve('spinning', 'roll')),
  sockets: { top: { at: [0, 0.955, 0], width: 3.2 } },
} satisfies Thing;
