import type { Thing } from '../../model.ts';
import { ball, box, cone, group, parts, revolve, rod } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { moving } from '../../plans/props/moving.ts';
import { COCOA, CREAM, GLOSSY, GOLD, PINK, PURPLE, SKY } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { disc, hoop, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['jewelry box', 'jewellery box'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'bedroom',
  affords: ['musical'],
  coat: [PURPLE],
  parts: parts(
    legs(GOLD, [0.7, 0.14, 0.45], 0.1),
    box(PURPLE, [0, 0.48, 0], [1.7, 0.72, 1.2]),
    tile(GOLD, [0, 0.82, 0], [1.74, 0.07, 1.24]),
    disc(GOLD, [0, 0.5, 0.6], 0.13, 0.05),
    rod(GOLD, [0.85, 0.45, 0], [1.08, 0.45, 0], 0.05),
    ball(GOLD, [1.12, 0.45, 0], [0.07, 0.24, 0.1], { name: 'key' }),
    group(
      { at: [0, 0.88, -0.6], turn: [-100, 0, 0], bone: 'lid' },
      box(PURPLE, [0, 0.08, 0.6], [1.7, 0.2, 1.2]),
      tile(SKY, [0, -0.02, 0.6], [1.35, 0.02, 0.9], GLOSSY),
    ),
    group(
      { at: [0, 0.85, 0.15], bone: 'dancer' },
      rod(CREAM, [0, 0, 0], [0, 0.45, 0], 0.05),
      rod(CREAM, [0, 0.42, 0], [0.3, 0.25, 0], 0.045),
      cone(PINK, [0, 0.42, 0], 0.4, 0.2),
      ball(PINK, [0, 0.66, 0], [0.11, 0.2, 0.1]),
      ball(CREAM, [0, 0.95, 0], 0.13),
      ball(COCOA, [0, 1.05, -0.04], 0.1),
      hoop(CREAM, [0, 1, 0], 0.25, 0.035),
    ),
  ),
  ...rigged(
    moving([0, 0.85, 0.15], 2, revolve('dancer', 'yaw')),
    hiddenIn('shut', 'dancer', [0, 0.85, 0.15]),
    posedIn('shut', 'lid', [0, 0.88, -0.6], { pitch: 100 }),
  ),
  sockets: { grip: { at: [0, 0.4, -0.6] }, inside: { at: [0.45, 0.5, 0.2], width: 0.7 } },
} satisfies Thing;
