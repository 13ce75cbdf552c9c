import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, box, cylinder, group, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, INK, ORANGE, SLATE, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { ACROSS, puck, struts } from '../../plans/props/solids.ts';

const [SHOULDER, ELBOW, WRIST]: [Vec3, Vec3, Vec3] = [
  [0, 0.6, 0],
  [0, 2.1, 0.3],
  [0, 2.1, 1.6],
];

export default {
  synonyms: ['robotic arm', 'mechanical arm', 'industrial robot', 'robotic gripper'],
  category: 'vehicle',
  plan: 'prop',
  metres: 1.6,
  habitat: 'factory',
  natural: 'idle',
  bestYaw: 75,
  coat: [ORANGE],
  affords: ['rooted'],
  parts: parts(
    puck(SLATE, [0, 0.12, 0], 0.6, 0.24),
    cylinder(ORANGE, [0, 0.4, 0], [0.42, 0.32], 0.4, GLOSSY),
    rod(ORANGE, SHOULDER, ELBOW, 0.2, GLOSSY),
    [SHOULDER, ELBOW].map((joint) => cylinder(INK, joint, 0.27, 0.55, { turn: ACROSS, name: 'joint' })),
    group(
      { bone: 'boom' },
      rod(ORANGE, ELBOW, WRIST, 0.15, GLOSSY),
      ball(INK, WRIST, 0.21),
      box(STEEL, [0, 1.82, 1.6], [0.25, 0.22, 0.5], { name: 'claw' }),
      [-1, 1].map((side) =>
        struts(STEEL, 0.055, [
          [0, 1.8, 1.6 + side * 0.2],
          [0, 1.52, 1.6 + side * 0.36],
          [0, 1.25, 1.6 + side * 0.26],
        ]),
      ),
    ),
  ),
  ...posedIn('off', 'boom', ELBOW, { pitch: 28 }),
  sockets: { hand: { at: [0, 1.6, 1.6], bone: 'boom', width: 0.7 } },
} satisfies Thing;
