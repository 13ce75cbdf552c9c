import type { Thing } from '../../model.ts';
import { around, group, lathe, parts, ring, rod } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { hoop, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['hand net'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'meadow',
  coat: [WOOD],
  flat: true,
  bestYaw: 10,
  parts: parts(
    rod(WOOD, [0, 0, 0], [0, 1.7, 0], 0.055, { name: 'handle' }),
    group(
      { at: [0, 2.2, 0], turn: [0, -55, 0] },
      hoop(RED, [0, 0, 0], 0.5, 0.05),
      group(
        { turn: [-115, 0, 0], name: 'net' },
        lathe(WHITE, [0, 0, 0], curved([0.48, 0], [0.42, 0.7], [0, 1.1]), { opacity: 0.45 }),
        around(8, () =>
          wire(WHITE, 0.016, [
            [0, 0, 0.48],
            [0, 0.6, 0.39],
            [0, 1.1, 0],
          ]),
        ),
        ring(WHITE, [0, 0.32, 0], 0.45, 0.016),
        ring(WHITE, [0, 0.65, 0], 0.37, 0.016),
      ),
    ),
  ),
  sockets: {
    grip: { at: [0, 0.35, 0] },
    inside: { at: [0.2, 1.9, -0.1], width: 0.7 },
    spout: { at: [0, 2.2, 0] },
  },
} satisfies Thing;
