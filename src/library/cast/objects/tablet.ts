import type { Thing } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { screen } from '../../plans/props/furnishing.ts';
import { SLATE, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ipad', 'tablet computer', 'e-reader', 'touchscreen'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  affords: ['breakable', 'writable'],
  bestYaw: 12,
  coat: [SLATE],
  parts: group(
    { turn: [-12, 0, 0] },
    box(SLATE, [0, 0.7, 0], [2, 1.4, 0.1], { round: 0.05, gloss: 0.8 }),
    screen([-0.04, 0.7, 0.055], [1.68, 1.2]),
    disc(WHITE, [0.9, 0.7, 0.05], 0.06, 0.02, { name: 'button' }),
  ),
  ...hiddenIn('off', 'light', [0, 0.68, -0.14]),
  sockets: { grip: { at: [0, 0.3, -0.12] } },
} satisfies Thing;
