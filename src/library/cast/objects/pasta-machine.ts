import type { Thing } from '../../model.ts';
import { box, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { CREAM, RED, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { ACROSS, row, struts, tile, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pasta maker', 'noodle machine'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  affords: ['slotted'],
  parts: parts(
    box(RED, [0, 0.06, 0], [1.7, 0.12, 1.2]),
    mirrored(box(STEEL, [0.7, 0.7, 0], [0.16, 1.3, 0.8], { gloss: 1 })),
    [-0.18, 0.18].map((z) =>
      cylinder(STEEL, [0, 1.1, z], 0.17, 1.3, { turn: ACROSS, gloss: 1, name: 'roller' }),
    ),
    tile(CREAM, [0, 1.5, -0.15], [1, 0.7, 0.04], { turn: [-25, 0, 0], name: 'dough' }),
    row(7, 0.15, (x) =>
      wire(
        YELLOW,
        0.04,
        [
          [x, 1, 0.2],
          [x, 0.6, 0.5],
          [x * 1.15, 0.18, 0.55],
        ],
        { name: 'noodle' },
      ),
    ),
    struts(
      SLATE,
      0.06,
      [
        [0.7, 1.1, 0],
        [1, 1.1, 0],
        [1, 0.65, 0],
        [1.35, 0.65, 0],
      ],
      { name: 'handle' },
    ),
  ),
  sockets: { inside: { at: [0, 1.1, 0], width: 1 }, spout: { at: [0, 0.6, 0.55] } },
} satisfies Thing;
