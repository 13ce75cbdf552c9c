import type { Thing } from '../../model.ts';
import { ball, box, group, parts } from '../../modelling/index.ts';
import { BROWN, CREAM, INK, LAMPLIGHT, STEEL, TEAL, WOOD } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { dome, puck, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['writing desk', 'office desk', 'school desk', 'workstation'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.5,
  habitat: 'office',
  affords: ['breakable', 'worktop'],
  coat: [WOOD, BROWN],
  parts: parts(
    box(WOOD, [0, 1.18, 0], [2.4, 0.13, 1.15], { round: 0.06, name: 'top' }),
    box(BROWN, [0.72, 0.57, 0], [0.8, 1.14, 1], { round: 0.04 }),
    [-0.45, 0.45].map((z) => box(BROWN, [-1.05, 0.57, z], [0.14, 1.14, 0.14], { name: 'leg' })),
    [0.24, 0.58, 0.92].map((y, index) =>
      group(
        { bone: index === 2 ? 'drawer' : 'root', name: 'drawer' },
        box(CREAM, [0.72, y, 0.16], [0.66, 0.28, 0.75], { round: 0.02 }),
        tile(INK, [0.72, y, 0.55], [0.26, 0.05, 0.05]),
      ),
    ),
    puck(TEAL, [1, 1.28, -0.4], 0.15, 0.07),
    struts(STEEL, 0.025, [
      [1, 1.28, -0.4],
      [1.14, 1.7, -0.4],
      [0.9, 2, -0.4],
    ]),
    dome(TEAL, [0.78, 1.82, -0.4], 0.2, 0.24, { turn: [0, 0, -30], name: 'lamp' }),
    ball(LAMPLIGHT, [0.77, 1.8, -0.4], 0.09, { glow: 2, halo: 0.3, bone: 'light' }),
  ),
  ...rigged(
    posedIn('open', 'drawer', [0.72, 0.92, 0], { z: 0.28 }),
    hiddenIn('off', 'light', [0.77, 1.85, -0.4]),
  ),
  sockets: { top: { at: [0, 1.245, 0.1], width: 2.2 } },
} satisfies Thing;
