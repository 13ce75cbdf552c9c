import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bathroom scales'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'bathroom',
  coat: [SKY],
  parts: parts(
    box(SKY, [0, 0.12, 0], [1.6, 0.24, 1.6]),
    disc(WHITE, [0, 0.32, 0.8], 0.32, 0.1),
    tile(RED, [0.04, 0.42, 0.86], [0.05, 0.3, 0.02], { turn: [0, 0, -25] }),
  ),
  bestYaw: 10,
  sockets: { top: { at: [0, 0.24, 0], width: 1.5 } },
} satisfies Thing;
