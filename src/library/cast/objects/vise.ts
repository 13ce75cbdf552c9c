import type { Thing } from '../../model.ts';
import { box, group, rod } from '../../modelling/index.ts';
import { BLUE, GLOSSY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bench vise', 'bench vice'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'building site',
  bestYaw: 12,
  coat: [BLUE],
  posedBy: { shut: 'tighten', open: 'loosen' },
  parts: group(
    GLOSSY,
    box(BLUE, [-0.3, 0.3, 0], [1.2, 0.6, 0.7], { taper: [0.8, 0.8] }),
    box(BLUE, [-0.45, 0.9, 0], [0.5, 0.8, 0.8]),
    tile(STEEL, [-0.18, 1.15, 0], [0.08, 0.3, 0.9]),
    rod(STEEL, [-0.3, 0.6, 0], [1.15, 0.6, 0], 0.09, { name: 'screw' }),
    rod(SLATE, [1.15, 0.1, 0], [1.15, 1.1, 0], 0.06, { name: 'handle' }),
    group(
      { bone: 'jaw' },
      box(BLUE, [0.62, 0.85, 0], [0.4, 0.9, 0.8]),
      tile(STEEL, [0.4, 1.15, 0], [0.08, 0.3, 0.9]),
    ),
  ),
  ...posedIn('shut', 'jaw', [0.6, 0.8, 0], { x: -0.25 }),
  sockets: { inside: { at: [0.1, 0.9, 0], width: 0.6 }, top: { at: [0.1, 1, 0], width: 0.8 } },
} satisfies Thing;
