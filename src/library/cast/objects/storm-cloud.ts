import type { Thing } from '../../model.ts';
import { ball, group, parts, swing } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { SLATE, STONE, WATER } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { puffs } from '../../plans/props/sky.ts';
import { row } from '../../plans/props/solids.ts';
import { bolt } from '../../plans/props/storm.ts';

const cloud = group({ at: [0, 1.3, 0] }, puffs([SLATE, STONE]));

export default {
  synonyms: ['thundercloud', 'rain cloud', 'dark cloud'],
  category: 'object',
  plan: 'prop',
  metres: 30,
  habitat: 'meadow',
  affords: ['buoyant'],
  natural: 'float',
  bestYaw: 0,
  coat: [SLATE, STONE],
  parts: parts(
    cloud,
    group(
      { bone: 'storm' },
      bolt([0, 0, 0.3], 1.5),
      row(8, 0.32, (x, index) =>
        ball(WATER, [x, 0.3 + ((index * 2) % 3) * 0.35, 0], [0.055, 0.16, 0.055], {
          turn: [0, 0, -12],
          glow: 0.3,
          name: 'rain',
        }),
      ),
    ),
  ),
  ...rigged(moving([0, 1.6, 0], 0.5, swing('storm', 'stretch', 0.06)), hiddenIn('off', 'storm', [0, 1.6, 0])),
  posedBy: { on: 'rain thunder', off: 'stop' },
  sockets: { spout: { at: [0, 1.3, 0] }, top: { at: [-0.2, 2.8, 0], width: 1.3 } },
} satisfies Thing;
