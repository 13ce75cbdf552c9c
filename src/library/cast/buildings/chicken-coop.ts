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
  metres: 2.6,
  habitat: 'farm',
  coat: [RED],
  parts: parts(
    corners(tile(BROWN, [0.75, 0.08, 0.6], [0.14, 0.16, 0.14])),
    group({ at: [0, 0.15, 0] }, gabled(RED, STRAW, [1.8, 1.1, 1.5], 0.6)),
    frontDoor(WHITE, [0, 0.17, 0.78], [0.62, 0.85]),
    hoop(WHITE, [0, 1.37, 0.76], 0.14, 0.04),
    group(
      { at: [0, 0.1, 1.02], turn: [16, 0, 0], name: 'ramp' },
      tile(WOOD, [0, 0, 0], [0.6, 0.05, 0.55]),
      row(3, 0.17, (z) => tile(BROWN, [0, 0.04, z], [0.6, 0.04, 0.05])),
    ),
  ),
  ...doorHinge([0, 0.17, 0.78], 0.62),
  sockets: { inside: { at: [0, 0.17, 0], width: 1.1 }, top: { at: [0, 1.95, 0], width: 0.8 } },
} satisfies Thing;
