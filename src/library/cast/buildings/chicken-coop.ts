import type { Thing } from '../../model.ts';
import { group, parts } from '../../modelling/index.ts';
import { gabled } from '../../plans/props/architecture.ts';
import { doorHinge, frontDoor } from '../../plans/props/doors.ts';
import { BROWN, RED, STRAW, WHITE, WOOD } from '../../plans/props/palette.ts';
import { corners, hoop, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coop', 'henhouse', 'hutch'],
  category: 'building',
  plan: 'prop',
  metres: 2.2,
  habitat: 'farm',
  coat: [RED],
  parts: parts(
    corners(tile(BROWN, [0.75, 0.25, 0.6], [0.14, 0.5, 0.14])),
    group({ at: [0, 0.5, 0] }, gabled(RED, STRAW, [1.8, 1.1, 1.5], 0.6)),
    frontDoor(WHITE, [0, 0.52, 0.78], [0.62, 0.85]),
    hoop(WHITE, [0, 1.72, 0.76], 0.14, 0.04),
    group(
      { at: [0, 0.26, 1.2], turn: [30, 0, 0], name: 'ramp' },
      tile(WOOD, [0, 0, 0], [0.6, 0.05, 1]),
      row(4, 0.22, (z) => tile(BROWN, [0, 0.04, z], [0.6, 0.04, 0.05])),
    ),
  ),
  ...doorHinge([0, 0.52, 0.78], 0.62),
  sockets: { inside: { at: [0, 0.52, 0], width: 1.1 }, top: { at: [0, 2.3, 0], width: 0.8 } },
} satisfies Thing;
