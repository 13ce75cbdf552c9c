import type { Thing, Vec2 } from '../../model.ts';
import { box, group, slab } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc, row } from '../../plans/props/solids.ts';

const BLADE: Vec2[] = [[-0.13, 0], ...curved([0.34, 0], [0.36, 1], [-0.13, 1.65])];

export default {
  synonyms: ['kitchen knife'],
  category: 'object',
  plan: 'prop',
  affords: ['pointed'],
  metres: 0.3,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [STEEL],
  parts: group(
    { turn: [0, 0, -14], gloss: 0.8 },
    slab(STEEL, [0, 0.92, 0], BLADE, 0.05, { bevel: 0.02, name: 'blade' }),
    box(BROWN, [0, 0.46, 0], [0.27, 0.92, 0.17], { round: 0.08, name: 'handle' }),
    row(3, 0.25, (y) => disc(WHITE, [0, 0.46 + y, 0], 0.04, 0.18, { name: 'rivet' })),
  ),
  sockets: { grip: { at: [0.11, 0.45, 0] } },
} satisfies Thing;
