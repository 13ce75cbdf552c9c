import type { Part, Thing, Vec2 } from '../../model.ts';
import { box, group, parts, slab } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, BROWN, LAMPLIGHT, LIT, SAND, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const SHELL: Vec2[] = [
  ...curved([-0.9, 0], [-0.55, 0.85], [0.5, 1.3]),
  ...curved([0.5, 1.3], [0.25, 0.7], [0.12, 0]).slice(1),
];
const shell = (x: number, z: number, size: number, facing: number): Part[] =>
  group(
    { at: [x, 0.3, z], scale: [size * facing, size, size] },
    slab(WHITE, [0, 0, 0], SHELL, 0.5, { bevel: 0.05, gloss: 0.6, name: 'sail' }),
    slab(
      [LAMPLIGHT, BROWN],
      [0, 0, 0],
      [
        [0, 0],
        [0.55, 0],
        [0.4, 1],
      ],
      0.44,
      { glow: 0.6, name: 'window' },
    ),
  );

export default {
  synonyms: ['sydney opera house'],
  category: 'building',
  plan: 'prop',
  metres: 180,
  habitat: 'ocean',
  bestYaw: -12,
  coat: [WHITE],
  parts: parts(
    box(BLUE, [0, 0.03, 0.1], [3.7, 0.06, 1.7], { gloss: 1, name: 'harbour' }),
    box(SAND, [0, 0.17, 0], [3.3, 0.28, 1.25], { name: 'podium' }),
    tile(LAMPLIGHT, [0, 0.2, 0], [3.1, 0.05, 1.27], LIT),
    shell(-0.05, -0.1, 1.1, 1),
    shell(0.6, 0.05, 0.85, 1),
    shell(1.15, 0.2, 0.6, 1),
    shell(-1.05, 0.1, 0.7, -1),
  ),
} satisfies Thing;
