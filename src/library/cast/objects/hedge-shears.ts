import type { Thing } from '../../model.ts';
import { box, group, mirrored, rod } from '../../modelling/index.ts';
import { ORANGE, STEEL } from '../../plans/props/palette.ts';

export default {
  synonyms: ['hedge trimmer', 'hedge clippers', 'garden shears', 'pruning shears'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'garden',
  bestYaw: 10,
  flat: true,
  coat: [ORANGE],
  parts: mirrored(
    group(
      { at: [0, 1, 0], turn: [0, 0, 16] },
      rod(ORANGE, [0, -0.95, 0], [0, -0.15, 0], 0.09, { name: 'handle' }),
      box(STEEL, [0, 0.55, 0], [0.22, 1.4, 0.05], { taper: [0.3, 1], gloss: 0.9, name: 'blade' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.3, 0] }, spout: { at: [0, 2.1, 0] } },
} satisfies Thing;
