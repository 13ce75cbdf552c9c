import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { BLUE, RED, WHITE } from '../../plans/props/palette.ts';
import { radiating, row, sideways } from '../../plans/props/solids.ts';
import { glazing } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['airship', 'zeppelin'],
  category: 'vehicle',
  plan: 'prop',
  metres: 50,
  habitat: 'sky',
  natural: 'fly',
  bestYaw: 68,
  coat: [WHITE],
  affords: ['buoyant'],
  parts: parts(
    ball(WHITE, [0, 1.1, 0], [0.72, 0.72, 1.75], { gloss: 0.5 }),
    ball(RED, [0, 1.1, 0], [0.745, 0.36, 1.78]),
    radiating(4, [0, 1.1, 0], () =>
      sideways(RED, 0, points(-0.95, 0.5, -1.45, 0.92, -1.8, 0.92, -1.65, 0.1), 0.06, { name: 'fin' }),
    ),
    box(BLUE, [0, 0.24, 0.15], [0.4, 0.4, 0.95], { round: 0.12, name: 'cabin' }),
    row(3, 0.25, (z) => glazing([0, 0.25, z + 0.15], [0.43, 0.15, 0.17])),
  ),
  sockets: { seat: { at: [0, 1.8, 0], width: 0.8 }, top: { at: [0, 1.8, 0], width: 0.8 } },
} satisfies Thing;
