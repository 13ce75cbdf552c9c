import type { Thing } from '../../model.ts';
import { bothSides, group, mirrored, mirroredBones, swing } from '../../modelling/index.ts';
import { CRIMSON, PINK, WHITE } from '../../plans/props/palette.ts';
import { sideways } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['origami crane', 'origami bird', 'origami'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  habitat: 'room',
  affords: ['flutters'],
  bestYaw: 55,
  coat: [PINK],
  parts: group(
    { faceted: true },
    sideways(PINK, 0, points(-0.45, 0.1, 0, 0, 0.45, 0.1, 0, 0.65), 0.3),
    sideways(PINK, 0, points(0.15, 0.05, 0.5, 0.1, 1, 1.2), 0.08, { name: 'neck' }),
    sideways(CRIMSON, 0, points(0.9, 1.05, 1.35, 0.9, 1, 1.22), 0.09, { name: 'beak' }),
    sideways(PINK, 0, points(-0.5, 0.1, -0.15, 0.05, -1.15, 1.2), 0.08, { name: 'tail' }),
    mirrored(
      group(
        { at: [0.12, 0.25, 0], turn: [0, 0, -48], bone: 'wingL' },
        sideways([PINK, WHITE], 0, points(-0.4, 0, 0.4, 0, 0.3, 0.5, -0.15, 1.4, -0.42, 0.5), 0.04),
      ),
    ),
  ),
  bones: mirroredBones({ wingL: { pivot: [0.12, 0.25, 0] } }),
  ambient: { seconds: 1.5, tracks: bothSides(0, swing('wingL', 'roll', 10)) },
  sockets: { grip: { at: [0, 0.1, 0] } },
} satisfies Thing;
