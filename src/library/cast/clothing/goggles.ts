import type { Thing } from '../../model.ts';
import { group, lathe, mirrored, rod } from '../../modelling/index.ts';
import { GLASS, GLOSSY, INK, ORANGE, SKY, STEEL } from '../../plans/props/palette.ts';
import { disc, FORWARD, hoop } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['pair of goggles', 'swimming goggles', 'safety goggles', 'ski goggles'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.18,
  habitat: 'swimming pool',
  wornOn: 'face',
  bestYaw: 25,
  coat: [ORANGE],
  parts: group(
    GLOSSY,
    rod(INK, [-0.12, 0.04, 0.1], [0.12, 0.04, 0.1], 0.06, { name: 'bridge' }),
    mirrored(
      group(
        { at: [0.49, 0, 0.04], turn: [0, 14, 0], scale: [1.08, 0.95, 1] },
        lathe(ORANGE, [0, 0, 0], points(0.33, -0.3, 0.42, -0.3, 0.39, 0.08, 0.33, 0.08, 0.33, -0.3), {
          turn: FORWARD,
          name: 'frame',
        }),
        hoop(STEEL, [0, 0, 0.08], 0.36, 0.055, { name: 'frame' }),
        disc(SKY, [0, 0, 0.08], 0.34, 0.03, { ...GLASS, name: 'lens' }),
      ),
    ),
    lathe(INK, [0, 0, -0.95], points(1.08, -0.13, 1.14, -0.13, 1.14, 0.13, 1.08, 0.13, 1.08, -0.13), {
      arc: 260,
      turn: [0, 180, 0],
      gloss: 0.2,
      name: 'strap',
    }),
  ),
  sockets: { grip: { at: [0, 0, 0], width: 2.1 } },
} satisfies Thing;
