import type { Thing } from '../../model.ts';
import { box, mirrored, parts, ring, rod } from '../../modelling/index.ts';
import { BLUE, GLOSSY, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { corners, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['air hockey'],
  category: 'furniture',
  plan: 'prop',
  metres: 2,
  habitat: 'room',
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.85, 0], [3, 0.3, 1.6]),
    tile(WHITE, [0, 1.01, 0], [2.8, 0.03, 1.4], GLOSSY),
    tile(RED, [0, 1.02, 0], [0.06, 0.03, 1.4]),
    ring(RED, [0, 1.03, 0], 0.3, 0.025),
    mirrored(tile(INK, [1.4, 1.02, 0], [0.12, 0.04, 0.6]), ring(BLUE, [1.05, 1.03, 0], 0.32, 0.02)),
    corners(rod(INK, [1.25, 0, 0.6], [1.25, 0.8, 0.6], 0.09)),
  ),
  bestYaw: 10,
} satisfies Thing;
