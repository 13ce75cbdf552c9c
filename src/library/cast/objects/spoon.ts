import type { Thing } from '../../model.ts';
import { group, lathe } from '../../modelling/index.ts';
import { cutleryHandle } from '../../plans/props/furnishing.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { STEEL } from '../../plans/props/palette.ts';
import { FORWARD } from '../../plans/props/solids.ts';

export default {
  synonyms: ['teaspoon', 'tablespoon'],
  category: 'object',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  bestYaw: 5,
  coat: [STEEL],
  parts: group(
    { turn: [0, 0, -10], gloss: 0.8 },
    cutleryHandle(),
    lathe(
      STEEL,
      [0, 1.88, 0],
      [...arcOf([0, 0.06], [0.4, 0.2], -90, 0, 5), ...arcOf([0, 0.06], [0.35, 0.15], 0, -90, 5)],
      { turn: FORWARD, scale: [1, 1, 1.4], name: 'bowl' },
    ),
  ),
  sockets: { grip: { at: [0.09, 0.5, 0] } },
} satisfies Thing;
