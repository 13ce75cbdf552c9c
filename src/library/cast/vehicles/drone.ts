import type { Thing } from '../../model.ts';
import { ball, box, cylinder, numberedBones, parts, revolve, rod } from '../../modelling/index.ts';
import { INK, RED, SKY, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;

export default {
  synonyms: ['quadcopter'],
  category: 'vehicle',
  plan: 'prop',
  metres: 0.6,
  habitat: 'sky',
  natural: 'fly',
  bestYaw: 28,
  coat: [WHITE],
  parts: parts(
    box(WHITE, [0, 0.62, 0], [0.62, 0.3, 0.9], { round: 0.14, gloss: 0.7 }),
    ball(INK, [0, 0.32, 0.28], 0.19, { name: 'camera' }),
    disc(SKY, [0, 0.32, 0.45], 0.1, 0.06, { glow: 0.8, name: 'lens' }),
    CORNERS.map(([x, z], index) => [
      rod(WHITE, [x * 0.2, 0.62, z * 0.25], [x * 0.85, 0.72, z * 0.8], 0.065, { name: 'arm' }),
      cylinder(z > 0 ? RED : SLATE, [x * 0.85, 0.78, z * 0.8], 0.11, 0.26, { name: 'motor' }),
      rod(SLATE, [x * 0.25, 0.5, z * 0.25], [x * 0.42, 0.04, z * 0.35], 0.035, { name: 'leg' }),
      ball(INK, [x * 0.85, 0.94, z * 0.8], [0.52, 0.025, 0.09], {
        turn: [0, index * 50, 0],
        bone: `rotor${index}`,
        name: 'rotor',
      }),
      cylinder(STEEL, [x * 0.85, 0.94, z * 0.8], 0.52, 0.01, { opacity: 0.35, name: 'rotor' }),
    ]),
  ),
  bones: numberedBones(
    'rotor',
    CORNERS.map(([x, z]) => ({ pivot: [x * 0.85, 0.94, z * 0.8] })),
  ),
  ambient: { seconds: 0.4, tracks: CORNERS.map((_, index) => revolve(`rotor${index}`, 'yaw')) },
} satisfies Thing;
