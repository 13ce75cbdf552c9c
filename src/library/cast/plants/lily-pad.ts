import type { Thing } from '../../model.ts';
import { group, parts } from '../../modelling/index.ts';
import { GREEN, PINE } from '../../plans/props/palette.ts';
import { partsAtRest } from '../../plans/props/poses.ts';
import lotus, { PAD } from './lotus.ts';

export default {
  synonyms: ['lilypad'],
  category: 'plant',
  plan: 'prop',
  metres: 0.4,
  habitat: 'lake',
  affords: ['edible'],
  coat: [GREEN, PINE],
  parts: parts(
    PAD,
    group(
      { at: [-0.85, 0.08, -0.45], scale: 0.36 },
      partsAtRest(lotus).map((part) => ({ ...part, bone: 'root' })),
    ),
  ),
  sockets: { top: { at: [0.1, 0.1, 0], width: 1.7 } },
} satisfies Thing;
