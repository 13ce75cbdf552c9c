import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { BROWN, SAND, WOOD } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['trestle'],
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'building site',
  coat: [WOOD],
  parts: parts(
    box(WOOD, [0, 1.2, 0], [2, 0.24, 0.24]),
    corners(rod(SAND, [0.85, 0.06, 0.5], [0.72, 1.15, 0.08], 0.08)),
    mirrored(tile(BROWN, [0.8, 0.5, 0], [0.08, 0.14, 0.7])),
  ),
  sockets: { top: { at: [0, 1.32, 0], width: 1.8 } },
} satisfies Thing;
