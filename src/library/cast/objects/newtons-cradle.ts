import type { Part, Thing } from '../../model.ts';
import { ball, box, group, parts, rod, track } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { GLOSSY, INK, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { rigged } from '../../plans/props/poses.ts';
import { row, struts } from '../../plans/props/solids.ts';

const bob = (x: number): Part[] =>
  parts(
    ball(STEEL, [x, 0.55, 0], 0.16, { gloss: 1 }),
    [-0.4, 0.4].map((z) => rod(WHITE, [x, 0.6, 0], [x, 1.6, z], 0.012)),
  );

export default {
  synonyms: ['newton cradle'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'office',
  bestYaw: 12,
  parts: parts(
    box(INK, [0, 0.08, 0], [2.1, 0.16, 1.1], GLOSSY),
    [-0.4, 0.4].map((z) =>
      struts(SLATE, 0.04, [
        [-0.9, 0.1, z],
        [-0.9, 1.6, z],
        [0.9, 1.6, z],
        [0.9, 0.1, z],
      ]),
    ),
    row(5, 0.32, (x, index) => group({ bone: index % 4 ? undefined : `end${index}` }, bob(x))),
  ),
  ...rigged(
    moving([-0.64, 1.6, 0], 1.2, track('end0', 'roll', [-40, 0, 0, 0])),
    moving([0.64, 1.6, 0], 1.2, track('end4', 'roll', [0, 0, 40, 0])),
  ),
} satisfies Thing;
