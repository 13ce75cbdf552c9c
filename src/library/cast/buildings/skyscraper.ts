import type { Part, Thing } from '../../model.ts';
import { ball, box, cone, parts, repeat, swing } from '../../modelling/index.ts';
import { pane } from '../../plans/props/architecture.ts';
import { moving } from '../../plans/props/moving.ts';
import { LAMPLIGHT, RED, SKY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { corners, row, tile } from '../../plans/props/solids.ts';

const FACADE = '#5876b8';

const storeys = (y: number, width: number, floors: number): Part[] =>
  parts(
    tile([LAMPLIGHT, SKY], [0, y + floors * 0.11, 0], [width - 0.04, floors * 0.22, width - 0.04], {
      glow: 0.8,
      name: 'window',
    }),
    repeat(floors + 1, (floor) =>
      tile(FACADE, [0, y + floor * 0.22, 0], [width, 0.09, width], { name: 'floor' }),
    ),
    corners(tile(FACADE, [width / 2 - 0.03, y + floors * 0.11, width / 2 - 0.03], [0.1, floors * 0.22, 0.1])),
    row(2, (width - 0.06) / 3, (offset) => [
      tile(FACADE, [offset, y + floors * 0.11, 0], [0.07, floors * 0.22, width + 0.02]),
      tile(FACADE, [0, y + floors * 0.11, offset], [width + 0.02, floors * 0.22, 0.07]),
    ]),
  );

export default {
  synonyms: ['building', 'office building', 'high-rise', 'tower block'],
  category: 'building',
  plan: 'prop',
  metres: 200,
  habitat: 'city',
  bestYaw: 30,
  coat: [FACADE],
  parts: parts(
    box(SLATE, [0, 0.12, 0], [1.25, 0.24, 1.25]),
    pane([0, 0.11, 0.62], 0.36, 0.2),
    storeys(0.26, 1.05, 7),
    storeys(1.8, 0.78, 4),
    storeys(2.68, 0.5, 2),
    cone(STEEL, [0, 3.14, 0], 0.09, 0.65, { name: 'spire' }),
    ball(RED, [0, 3.78, 0], 0.045, { glow: 2, halo: 0.2, bone: 'beacon' }),
  ),
  ...moving([0, 3.78, 0], 2, swing('beacon', 'glow', 0.8)),
  sockets: { top: { at: [0, 3.16, 0], width: 0.7 } },
} satisfies Thing;
