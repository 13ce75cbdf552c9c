import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, parts } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, LAMPLIGHT, RED, SLATE, STEEL, UNLIT, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { dome, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['reading lamp'],
  category: 'furniture',
  plan: 'prop',
  metres: 0.55,
  habitat: 'office',
  affords: ['lights', 'breakable'],
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    dome(RED, [-0.4, 0, 0], 0.55, 0.22, GLOSSY),
    struts(
      STEEL,
      0.07,
      [
        [-0.4, 0.15, 0],
        [-0.85, 1.1, 0],
        [0.05, 1.95, 0],
      ],
      { name: 'arm' },
    ),
    ball(INK, [-0.85, 1.1, 0], 0.13),
    group(
      { at: [0.45, 1.45, 0.15], turn: [-25, 0, 38] },
      lathe(RED, [0, 0, 0], curved([0.58, 0], [0.5, 0.4], [0.2, 0.5], [0.2, 0.8], [0, 0.8]), {
        gloss: 0.75,
        name: 'shade',
      }),
      cylinder(SLATE, [0, 0.01, 0], 0.56, 0.02),
      ball(UNLIT, [0, 0, 0], 0.22),
      group(
        { bone: 'light' },
        ball(LAMPLIGHT, [0, 0, 0], 0.27, { glow: 2, halo: 0.9 }),
        lathe(YELLOW, [0, 0, 0], points(0.85, -0.8, 0.54, 0), { glow: 1.5, opacity: 0.35, name: 'beam' }),
      ),
    ),
  ),
  ...hiddenIn('off', 'light', [0.45, 1.45, 0.15]),
  sockets: { grip: { at: [-0.7, 0.8, 0] } },
} satisfies Thing;
