import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { logHut } from '../../plans/props/log-hut.ts';
import { steam } from '../../plans/props/moving.ts';
import { PINE, STONE, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['log cabin', 'chalet'],
  category: 'building',
  plan: 'prop',
  metres: 7,
  habitat: 'forest',
  coat: [WOOD],
  parts: parts(
    logHut(PINE),
    tile(STONE, [0.55, 1.85, -0.3], [0.3, 0.8, 0.3], { name: 'chimney' }),
    steam([0.55, 2.3, -0.3], 0.6),
  ),
} satisfies Thing;
