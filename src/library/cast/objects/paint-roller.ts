import type { Thing } from '../../model.ts';
import { BLUE, INK, STEEL } from '../../plans/props/palette.ts';
import { ACROSS, puck, struts } from '../../plans/props/solids.ts';
import { handTool } from '../../plans/props/tools.ts';

export default {
  synonyms: ['roller'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'room',
  coat: [BLUE],
  ...handTool(
    INK,
    0.09,
    struts(STEEL, 0.04, [
      [0, 1.5, 0],
      [0.78, 1.6, 0],
      [0.78, 2.05, 0],
      [0, 2.05, 0],
    ]),
    puck(BLUE, [0, 2.05, 0], 0.26, 1.3, { turn: ACROSS, name: 'roller' }),
  ),
} satisfies Thing;
