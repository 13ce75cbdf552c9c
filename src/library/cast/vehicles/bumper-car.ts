import type { Thing } from '../../model.ts';
import { ball, box, parts, ring, rod } from '../../modelling/index.ts';
import { INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dodgem'],
  category: 'vehicle',
  plan: 'prop',
  metres: 2,
  habitat: 'fairground',
  natural: 'glide',
  riderAction: 'sit',
  bestYaw: 60,
  coat: [RED],
  parts: parts(
    ring(INK, [0, 0.18, 0], 0.75, 0.18, { scale: [1, 1, 1.35], name: 'bumper' }),
    ball(RED, [0, 0.35, 0.3], [0.7, 0.35, 0.75], { gloss: 0.9 }),
    box(RED, [0, 0.6, -0.7], [1.1, 0.8, 0.3], { gloss: 0.9 }),
    hoop(INK, [0, 0.85, 0.4], 0.2, 0.04),
    rod(STEEL, [0, 0.9, -0.8], [0, 2.3, -0.8], 0.035),
    ball(YELLOW, [0, 2.3, -0.8], 0.1, { glow: 1 }),
  ),
  sockets: { seat: { at: [0, 0.5, -0.2], width: 0.9 } },
} satisfies Thing;
