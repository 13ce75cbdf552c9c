import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, slab } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { CRIMSON, GOLD, INK, PINK } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { hoop, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['purse', 'bag'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.35,
  habitat: 'high street',
  coat: [PINK],
  parts: group(
    { gloss: 0.55 },
    box(PINK, [0, 0.55, 0], [1.7, 1.1, 0.7], { round: 0.16, taper: [0.8, 0.55] }),
    slab(CRIMSON, [0, 1.08, 0.21], symmetric(curved([0, -0.56], [0.66, -0.42], [0.64, 0])), 0.07, {
      turn: [-9, 0, 0],
      bevel: 0.02,
      bone: 'flap',
    }),
    ball(GOLD, [0, 0.62, 0.34], [0.12, 0.12, 0.06], { gloss: 1, name: 'clasp', bone: 'flap' }),
    tile(INK, [0, 0.9, 0.215], [1.1, 0.3, 0.03], { turn: [-9, 0, 0], name: 'inside' }),
    hoop(CRIMSON, [0, 1.15, 0], 0.45, 0.055, { arc: 180, scale: [1, 1, 1.45], name: 'handle' }),
    mirrored(hoop(GOLD, [0.45, 1.13, 0], 0.08, 0.03)),
  ),
  ...posedIn('open', 'flap', [0, 1.1, 0.21], { pitch: -160 }),
  sockets: { inside: { at: [0, 0.6, 0], width: 0.9 }, grip: { at: [0, 1.8, 0] } },
} satisfies Thing;
