import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BROWN, STEEL, WOOD } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['gatepost', 'wooden post', 'hitching post'],
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'farm',
  affords: ['rooted'],
  coat: [WOOD],
  parts: parts(
    box(WOOD, [0, 1.2, 0], [0.4, 2.4, 0.4]),
    box(BROWN, [0, 2.42, 0], [0.52, 0.14, 0.52]),
    hoop(STEEL, [0, 1.8, 0.22], 0.13, 0.03),
  ),
  sockets: { top: { at: [0, 2.5, 0], width: 0.6 } },
} satisfies Thing;
