import type { Thing } from '../../model.ts';
import { group, mirrored, slab } from '../../modelling/index.ts';
import { GREEN, INK, PINE, WHITE } from '../../plans/props/palette.ts';
import { radiating, sideways, tile } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

const truck = lorry(
  WHITE,
  sideways(GREEN, 0, points(-1.3, 0.62, 0.55, 0.62, 0.55, 1.8, -0.9, 1.8), 1.2, {
    bevel: 0.06,
    name: 'body',
  }),
  sideways(PINE, 0, points(-1.85, 0.5, -1.2, 0.5, -0.85, 1.9, -1.3, 1.85, -1.85, 1.1), 1.3, {
    bevel: 0.04,
    name: 'hopper',
  }),
  tile(INK, [0, 0.95, -1.9], [1, 0.4, 0.04]),
  mirrored(
    group(
      { at: [0.68, 1.2, -0.2], turn: [0, 90, 0], name: 'badge' },
      radiating(3, [0, 0, 0], () =>
        slab(
          WHITE,
          [0, 0.2, 0],
          points(-0.24, -0.05, 0.08, -0.05, 0.08, -0.13, 0.27, 0, 0.08, 0.13, 0.08, 0.05, -0.24, 0.05),
          0.03,
        ),
      ),
    ),
  ),
);

export default {
  synonyms: ['trash truck', 'bin lorry'],
  metres: 8,
  habitat: 'high street',
  ...truck,
  coat: [GREEN, PINE],
  sockets: { ...truck.sockets, inside: { at: [0, 0.8, -1.4], bone: 'body', width: 1 } },
} satisfies Thing;
