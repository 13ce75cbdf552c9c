import type { Thing } from '../../model.ts';
import { group, rod } from '../../modelling/index.ts';
import { GLOSSY, RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bobber', 'fishing bobber'],
  category: 'object',
  plan: 'prop',
  metres: 0.1,
  habitat: 'lake',
  coat: [RED],
  parts: group(
    GLOSSY,
    dome(RED, [0, 0.5, 0], 0.5, 0.5),
    dome(WHITE, [0, 0.5, 0], 0.5, 0.5, { turn: [180, 0, 0] }),
    rod(YELLOW, [0, 0.9, 0], [0, 1.5, 0], 0.06),
  ),
  sockets: { top: { at: [0, 1.55, 0], width: 0.8 } },
} satisfies Thing;
