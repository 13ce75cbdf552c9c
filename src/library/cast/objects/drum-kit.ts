import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { cone, cylinder, group, mirrored, parts, ring, slab, starOutline } from '../../modelling/index.ts';
import { GLOSSY, GOLD, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

const cymbal = (x: number, height: number): Part[] => [
  cylinder(STEEL, [x, height / 2, -0.3], 0.035, height),
  cone(GOLD, [x, height - 0.04, -0.3], 0.5, 0.12, { turn: [18, 0, x * 8], gloss: 1, name: 'cymbal' }),
];
const drum = (at: Vec3, radius: number, depth: number, pitch: number): Part[] =>
  group(
    { at, turn: [pitch, 0, 0], name: 'drum' },
    cylinder(RED, [0, 0, 0], radius, depth, GLOSSY),
    cylinder(WHITE, [0, 0, 0], radius * 0.92, depth + 0.03),
    row(2, depth, (y) => ring(STEEL, [0, y, 0], radius, 0.035)),
  );

export default {
  synonyms: ['drum set'],
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'concert stage',
  affords: ['musical', 'breakable'],
  bestYaw: 12,
  coat: [RED],
  parts: parts(
    drum([0, 0.65, 0.1], 0.62, 0.7, 90),
    slab(RED, [0, 0.65, 0.47], starOutline(5, 0.3, 0.13), 0.02),
    mirrored(
      drum([0.36, 1.5, 0], 0.3, 0.32, 15),
      drum([1.05, 0.85, 0], 0.38, 0.4, 0),
      cylinder(STEEL, [1.05, 0.33, 0], [0.14, 0.04], 0.66),
    ),
    cymbal(-1.2, 2),
    cymbal(1.2, 1.75),
  ),
  sockets: { top: { at: [0, 1.68, 0], width: 1.2 } },
} satisfies Thing;
