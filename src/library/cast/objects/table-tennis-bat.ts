import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { RED, WOOD } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ping pong paddle'],
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'gym',
  bestYaw: 10,
  flat: true,
  coat: [RED],
  parts: parts(
    box(WOOD, [0, 0.35, 0], [0.24, 0.7, 0.14], { name: 'handle' }),
    disc(RED, [0, 1.15, 0], 0.58, 0.12),
  ),
  sockets: { grip: { at: [0, 0.3, 0] } },
} satisfies Thing;
