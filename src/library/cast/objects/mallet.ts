import type { Thing } from '../../model.ts';
import { mirrored } from '../../modelling/index.ts';
import { BROWN, GOLD, WOOD } from '../../plans/props/palette.ts';
import { ACROSS, puck } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['gavel', 'wooden mallet'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'building site',
  coat: [WOOD],
  ...handTool(
    WOOD,
    0.09,
    puck(BROWN, [0, 1.75, 0], 0.33, 1.1, { turn: ACROSS, name: 'head' }),
    mirrored(puck(GOLD, [0.34, 1.75, 0], 0.35, 0.1, { turn: ACROSS })),
  ),
} satisfies Thing;
