import type { Thing } from '../../model.ts';
import { box, cone, parts } from '../../modelling/index.ts';
import { INK, LIT, RED, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['scanner', 'price scanner', 'ticket scanner', 'barcode reader'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'shop',
  bestYaw: 75,
  coat: [YELLOW],
  parts: parts(
    box(INK, [0, 0.55, -0.2], [0.34, 1.1, 0.36], { round: 0.14, turn: [14, 0, 0], name: 'handle' }),
    box(YELLOW, [0, 1.2, 0.15], [0.6, 0.46, 1.1], { round: 0.16 }),
    tile(RED, [0, 1.2, 0.7], [0.46, 0.28, 0.04], LIT),
    cone(RED, [0, 1.2, 1.6], 0.35, 0.9, { turn: [-90, 0, 0], opacity: 0.4, glow: 1.5, bone: 'beam' }),
  ),
  ...hiddenIn('off', 'beam', [0, 1.2, 0.7]),
  sockets: { grip: { at: [0, 0.5, -0.2] }, spout: { at: [0, 1.2, 0.75] } },
} satisfies Thing;
