import type { Thing } from '../../model.ts';
import { around, cylinder, group, lathe, parts, ring, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, LAMPLIGHT, SLATE, STEEL, UNLIT, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { dome } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['searchlight', 'floodlight'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'concert stage',
  affords: ['lights'],
  bestYaw: 62,
  coat: [SLATE],
  parts: parts(
    around(3, () => rod(INK, [0, 0.7, 0], [0, 0.06, 0.65], 0.06, { name: 'leg' })),
    cylinder(STEEL, [0, 1.2, 0], 0.06, 1.2),
    group(
      { at: [0, 2.1, 0], turn: [105, 0, 0] },
      cylinder(SLATE, [0, 0, 0], [0.32, 0.48], 0.9, GLOSSY),
      ring(INK, [0, 0.45, 0], 0.48, 0.06),
      cylinder(UNLIT, [0, 0.45, 0], 0.44, 0.03),
      group(
        { bone: 'light' },
        dome(LAMPLIGHT, [0, 0.46, 0], 0.44, 0.12, { glow: 2, halo: 0.9 }),
        lathe(YELLOW, [0, 0.46, 0], points(0.44, 0, 0.75, 1.5), {
          glow: 1.5,
          opacity: 0.35,
          name: 'beam',
        }),
      ),
    ),
  ),
  ...hiddenIn('off', 'light', [0, 2, 0.3]),
  sockets: { grip: { at: [0, 1.4, 0] } },
} satisfies Thing;
