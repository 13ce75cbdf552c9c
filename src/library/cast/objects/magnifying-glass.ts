import type { Thing } from '../../model.ts';
import { rod } from '../../modelling/index.ts';
import { BROWN, GLASS, GLOSSY, GOLD, LIT, SKY, WHITE } from '../../plans/props/palette.ts';
import { disc, hoop } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['magnifier'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'library',
  coat: [BROWN],
  ...handTool(
    BROWN,
    0.11,
    hoop(GOLD, [0, 2.1, 0], 0.58, 0.085, GLOSSY),
    disc(SKY, [0, 2.1, 0], 0.56, 0.05, { ...GLASS, name: 'lens' }),
    rod(WHITE, [-0.32, 2.2, 0.04], [-0.12, 2.42, 0.04], 0.04, LIT),
  ),
} satisfies Thing;
