import type { Thing } from '../../model.ts';
import { group, mirrored } from '../../modelling/index.ts';
import { GLOSSY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { hoop, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['handcuff'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'city',
  coat: [STEEL],
  parts: group(
    GLOSSY,
    mirrored(hoop(STEEL, [0.85, 0.5, 0], 0.42, 0.09), tile(SLATE, [0.42, 0.5, 0], [0.2, 0.32, 0.2])),
    row(3, 0.22, (x) => hoop(SLATE, [x, 0.5, 0], 0.11, 0.035)),
  ),
  bestYaw: 10,
  flat: true,
} satisfies Thing;
