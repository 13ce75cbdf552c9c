import type { Thing } from '../../model.ts';
import { around, cylinder, group, parts, ring } from '../../modelling/index.ts';
import { INK, SLATE, STONE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['manhole cover'],
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'high street',
  bestYaw: 0,
  coat: [SLATE],
  affords: ['rooted', 'sunken'],
  parts: parts(
    ring(STONE, [0, 0.08, 0], 1.05, 0.12),
    cylinder('#0c0706', [0, 0.06, 0], 1, 0.1, { glow: 1, name: 'hole' }),
    group(
      { bone: 'lid', name: 'cover' },
      puck(SLATE, [0, 0.18, 0], 0.98, 0.14),
      [0.3, 0.8].map((radius) => ring(INK, [0, 0.25, 0], radius, 0.035)),
      around(8, () => tile(INK, [0, 0.25, 0.55], [0.07, 0.04, 0.36])),
    ),
  ),
  ...posedIn('open', 'lid', [0, 0.18, -1], { pitch: -100 }),
  posedBy: { open: 'lift' },
  sockets: { inside: { at: [0, 0, 0], width: 1.6 }, top: { at: [0, 0.26, 0], width: 1.6 } },
} satisfies Thing;
