import type { Thing } from '../../model.ts';
import { group, rod } from '../../modelling/index.ts';
import { GOLD, RED, SLATE, STEEL } from '../../plans/props/palette.ts';
import { ACROSS, hoop, puck, radiating, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['water pipe', 'drainpipe', 'plumbing'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'building site',
  bestYaw: 10,
  coat: [STEEL],
  parts: group(
    { gloss: 0.9 },
    struts(STEEL, 0.2, [
      [-1.2, 0.25, 0],
      [-1.2, 1.2, 0],
      [1.2, 1.2, 0],
    ]),
    puck(SLATE, [-1.2, 0.1, 0], 0.36, 0.2),
    [-0.75, 0.5, 1.3].map((x) => puck(SLATE, [x, 1.2, 0], 0.28, 0.22, { turn: ACROSS })),
    rod(GOLD, [-0.1, 1.2, 0], [-0.1, 1.2, 0.4], 0.07),
    hoop(RED, [-0.1, 1.2, 0.4], 0.3, 0.06, { name: 'valve' }),
    radiating(4, [-0.1, 1.2, 0.4], () => rod(RED, [0, 0, 0], [0, 0.3, 0], 0.04)),
  ),
  sockets: {
    spout: { at: [1.4, 1.2, 0] },
    top: { at: [0, 1.4, 0], width: 1.6 },
    inside: { at: [0.9, 1.1, 0], width: 0.4 },
  },
} satisfies Thing;
