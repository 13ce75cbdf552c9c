import type { Thing } from '../../model.ts';
import { box, cylinder, group, mirrored, parts, ring } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { INK, NAVY, RED, SKY, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { ACROSS, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tug boat', 'trawler', 'fishing boat'],
  category: 'vehicle',
  plan: 'prop',
  metres: 9,
  habitat: 'harbour',
  natural: 'sail',
  bestYaw: 60,
  coat: [RED],
  parts: parts(
    group({ at: [0, 0.6, 0] }, hull(RED, INK, [1.5, 0.6, 3])),
    box(WHITE, [0, 1.1, 0.35], [0.95, 1, 0.9], { name: 'cabin' }),
    tile(SKY, [0, 1.3, 0.4], [0.98, 0.3, 0.84], { glow: 0.5, name: 'window' }),
    box(NAVY, [0, 1.65, 0.35], [1.1, 0.1, 1.05]),
    cylinder(YELLOW, [0, 1.25, -0.4], 0.22, 1.3, { name: 'funnel' }),
    cylinder(INK, [0, 1.9, -0.4], 0.24, 0.2),
    mirrored(
      row(3, 0.6, (z) => ring(INK, [0.8, 0.45, z - 0.2], 0.15, 0.07, { turn: ACROSS, name: 'fender' })),
    ),
  ),
  sockets: {
    seat: { at: [0, 0.65, -1], width: 0.9 },
    top: { at: [0, 0.62, -1], width: 0.9 },
    spout: { at: [0, 2, -0.4] },
  },
} satisfies Thing;
