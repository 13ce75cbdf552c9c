import type { Thing } from '../../model.ts';
import { ball, group, lathe, rod } from '../../modelling/index.ts';
import { BROWN, COCOA, GREEN, SAND } from '../../plans/props/palette.ts';
import { FORWARD, hoop } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['hollow trunk'],
  category: 'plant',
  plan: 'prop',
  metres: 2,
  habitat: 'forest',
  bestYaw: 50,
  affords: ['passable'],
  parts: group(
    { at: [0, 0.7, 0] },
    lathe(BROWN, [0, 0, 0], points(0.56, -1.2, 0.72, -1.2, 0.72, 1.2, 0.56, 1.2), {
      turn: FORWARD,
      sides: 12,
      faceted: true,
      name: 'bark',
    }),
    lathe(COCOA, [0, 0, 0], points(0.56, 1.2, 0.56, -1.2), { turn: FORWARD }),
    [-1.2, 1.2].map((z) => hoop(SAND, [0, 0, z], 0.63, 0.08)),
    ball(GREEN, [0, 0.64, -0.3], [0.42, 0.14, 0.6], { rough: 0.25, name: 'moss' }),
    rod(BROWN, [-0.4, 0.5, 0.5], [-0.7, 0.9, 0.6], 0.12),
  ),
  sockets: { inside: { at: [0, 0.15, 0.3], width: 1 }, top: { at: [0, 1.42, 0.3], width: 1.2 } },
} satisfies Thing;
