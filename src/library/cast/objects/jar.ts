import type { Thing } from '../../model.ts';
import { lathe, parts, ring } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLASS, GLOSSY, GOLD, RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['glass jar', 'mason jar', 'cookie jar'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'kitchen',
  coat: [RED],
  affords: ['breakable', 'see-through'],
  parts: parts(
    lathe(
      '#cfeaff',
      [0, 0, 0],
      [[0, 0], ...curved([0.5, 0], [0.66, 0.06], [0.66, 1.2], [0.5, 1.3], [0.5, 1.5])],
      { ...GLASS, name: 'glass' },
    ),
    puck(SKY, [0, 0.05, 0], 0.58, 0.1, GLOSSY),
    ring(WHITE, [0, 1.42, 0], 0.5, 0.035),
    puck(RED, [0, 1.54, 0], 0.58, 0.22, { gloss: 0.75, bone: 'lid' }),
    puck(GOLD, [0, 0.6, 0], 0.57, 1, { gloss: 0.8, glow: 0.2, bone: 'contents' }),
  ),
  ...rigged(
    posedIn('open', 'lid', [-0.58, 1.45, 0], { roll: 105, y: 0.04 }),
    shownIn('full', 'contents', [0, 0.1, 0]),
  ),
  sockets: {
    inside: { at: [0, 0.15, 0], width: 0.95 },
    top: { at: [0, 1.65, 0], width: 1 },
    grip: { at: [0, 0.7, -0.6] },
    spout: { at: [0.5, 1.5, 0] },
  },
} satisfies Thing;
