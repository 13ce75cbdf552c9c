import type { Thing } from '../../model.ts';
import { group, lathe, parts, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { SKY, STEEL, STONE, WATER } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bird bath'],
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'garden',
  coat: [STONE, STEEL],
  affords: ['liquid', 'shallow', 'drinkable', 'rooted'],
  parts: parts(
    lathe(
      [STONE, STEEL],
      [0, 0, 0],
      [
        [0, 0],
        [0.55, 0],
        ...curved([0.55, 0.14], [0.16, 0.25], [0.3, 0.65], [0.13, 1.05], [0.8, 1.2], [1.05, 1.5]),
        [0.92, 1.5],
        [0, 1.3],
      ],
    ),
    ring(STEEL, [0, 1.5, 0], 0.99, 0.07),
    group(
      { bone: 'water', gloss: 1, glow: 0.25 },
      dome(WATER, [0, 1.5, 0], 0.95, 0.2),
      ring(SKY, [0, 1.67, 0], 0.45, 0.025),
    ),
  ),
  ...hiddenIn('empty', 'water', [0, 1.3, 0]),
  sockets: { top: { at: [0, 1.62, 0], width: 1.4 }, inside: { at: [0, 1.42, 0], width: 1.4 } },
} satisfies Thing;
