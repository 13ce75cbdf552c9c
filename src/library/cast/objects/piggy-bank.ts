import type { Thing } from '../../model.ts';
import { ball, cone, cylinder, group, mirrored } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { GLOSSY, GOLD, INK, PINK } from '../../plans/props/palette.ts';
import { ACROSS, FORWARD, hoop, puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['piggybank', 'money box'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  habitat: 'bedroom',
  affords: ['breakable'],
  bestYaw: 50,
  coat: [PINK],
  parts: group(
    GLOSSY,
    legs(PINK, [0.36, 0.4, 0.45], 0.2),
    ball(PINK, [0, 0.9, 0], [0.72, 0.68, 0.9]),
    puck('#ff6a9e', [0, 0.88, 0.92], 0.27, 0.24, { turn: FORWARD, name: 'snout' }),
    mirrored(
      ball(INK, [0.1, 0.88, 1.04], 0.045),
      ball(INK, [0.3, 1.2, 0.7], 0.07),
      cone('#ff6a9e', [0.38, 1.35, 0.42], 0.18, 0.36, { turn: [20, 0, -25] }),
    ),
    hoop(PINK, [0, 1.05, -0.95], 0.12, 0.04, { turn: ACROSS, name: 'tail' }),
    tile(INK, [0, 1.56, -0.05], [0.12, 0.05, 0.6], { name: 'slot' }),
    cylinder(GOLD, [0, 1.7, -0.05], 0.26, 0.07, { turn: ACROSS, name: 'coin' }),
  ),
  sockets: { inside: { at: [0, 0.7, 0], width: 0.8 }, grip: { at: [0, 0.7, -0.7] } },
} satisfies Thing;
