import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { alternate, row, sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['deckchair', 'beach chair', 'lounge chair'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.2,
  habitat: 'beach',
  bestYaw: 45,
  coat: [RED],
  riderAction: 'sit',
  parts: parts(
    mirrored(
      rod(WOOD, [0.6, 0.05, 0.85], [0.6, 1.7, -0.75], 0.055),
      rod(WOOD, [0.54, 0.05, -0.8], [0.54, 0.68, 0.8], 0.055),
      rod(WOOD, [0.6, 0.05, -0.8], [0.6, 1.3, -0.38], 0.045),
    ),
    rod(WOOD, [-0.6, 1.7, -0.75], [0.6, 1.7, -0.75], 0.055),
    rod(WOOD, [-0.54, 0.68, 0.8], [0.54, 0.68, 0.8], 0.055),
    row(5, 0.2, (x, index) =>
      sideways(
        alternate(index, RED, WHITE),
        x,
        points(-0.78, 1.7, -0.25, 0.7, 0.15, 0.5, 0.8, 0.68, 0.8, 0.75, 0.15, 0.57, -0.2, 0.75, -0.72, 1.75),
        0.2,
        { name: 'canvas' },
      ),
    ),
  ),
  sockets: {
    seat: { at: [0, 0.6, 0.25], width: 1 },
    top: { at: [0, 0.6, 0.25], width: 1 },
    grip: { at: [0, 1.7, -0.75] },
  },
} satisfies Thing;
