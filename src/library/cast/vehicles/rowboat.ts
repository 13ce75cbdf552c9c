import type { Thing } from '../../model.ts';
import { bothSides, box, group, mirrored, mirroredBones, parts, rod, swing } from '../../modelling/index.ts';
import { hull } from '../../plans/props/boats.ts';
import { BROWN, SAND, WOOD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['row boat', 'dinghy'],
  category: 'vehicle',
  plan: 'prop',
  metres: 3.5,
  habitat: 'lake',
  natural: 'sail',
  bestYaw: 58,
  riderAction: 'sit',
  coat: [WOOD],
  parts: parts(
    group({ at: [0, 0.55, 0] }, hull(WOOD, BROWN, [1.25, 0.55, 2.8])),
    [-0.8, 0, 0.7].map((z) =>
      tile(BROWN, [0, 0.62, z], [1.1 - Math.abs(z) * 0.1, 0.07, 0.26], { name: 'seat' }),
    ),
    mirrored(
      group(
        { at: [0.62, 0.7, 0.1], turn: [0, 20, -18], bone: 'oarL', name: 'oar' },
        rod(SAND, [-0.45, 0, 0], [0.8, 0, 0], 0.04),
        box(SAND, [0.95, 0, 0], [0.5, 0.24, 0.05]),
      ),
    ),
  ),
  bones: mirroredBones({ oarL: { pivot: [0.62, 0.7, 0.1] } }),
  ambient: {
    seconds: 2,
    tracks: bothSides(0, swing('oarL', 'yaw', 24), swing('oarL', 'roll', 8, { delay: 0.25 })),
  },
  sockets: {
    seat: { at: [0, 0.66, 0], width: 0.9 },
    pillion: { at: [0, 0.66, -0.85], width: 0.9 },
    inside: { at: [0, 0.58, 0], width: 0.9 },
    top: { at: [0, 0.62, 0], width: 0.9 },
  },
} satisfies Thing;
