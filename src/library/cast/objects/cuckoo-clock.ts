import type { Thing } from '../../model.ts';
import { ball, box, cone, group, mirrored, parts, rod, slab } from '../../modelling/index.ts';
import { clockDial } from '../../plans/props/furnishing.ts';
import { archway, symmetric } from '../../plans/props/outlines.ts';
import { BLUE, BROWN, GOLD, GREEN, INK, ORANGE, RED, WOOD, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { FORWARD, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'room',
  bestYaw: 25,
  coat: [WOOD],
  posedBy: { open: 'chime strike ring' },
  parts: parts(
    slab(WOOD, [0, 0.7, 0], symmetric(points(0.72, 0, 0.72, 1.5, 0, 2.1)), 0.6),
    mirrored(
      box(RED, [0.48, 2.47, 0.03], [1.35, 0.14, 0.8], { turn: [0, 0, -40], name: 'roof' }),
      rod(GOLD, [0.3, 0.7, 0], [0.3, 0.3, 0], 0.025),
      ball(BROWN, [0.3, 0.22, 0], [0.11, 0.22, 0.11], { name: 'weight' }),
    ),
    clockDial([0, 1.28, 0.3], 0.48),
    struts(
      INK,
      0.035,
      [
        [0.25, 1.28, 0.37],
        [0, 1.28, 0.37],
        [0, 1.64, 0.37],
      ],
      { name: 'hand' },
    ),
    slab(INK, [0, 1.9, 0.3], archway(0.44, 0.52), 0.02),
    slab(GREEN, [0, 1.89, 0.33], archway(0.48, 0.56), 0.04, { bone: 'door' }),
    group(
      { at: [0, 2.05, 0], bone: 'bird' },
      ball(YELLOW, [0, 0, 0], [0.17, 0.16, 0.22]),
      ball(YELLOW, [0, 0.19, 0.1], 0.13),
      cone(ORANGE, [0, 0.19, 0.2], 0.06, 0.16, { turn: FORWARD }),
      mirrored(ball(INK, [0.09, 0.23, 0.18], 0.028), ball(BLUE, [0.2, 0.04, 0], [0.14, 0.04, 0.12])),
      rod(BROWN, [0, -0.12, -0.28], [0, -0.12, 0.1], 0.03),
    ),
  ),
  ...rigged(
    posedIn('open', 'door', [-0.24, 2, 0.33], { yaw: -140 }),
    shownIn('open', 'bird', [0, 2.05, 0], { scale: 2, z: 0.28 }),
  ),
  sockets: { grip: { at: [0, 1.2, -0.3] }, inside: { at: [0, 1.9, 0], width: 0.5 } },
} satisfies Thing;
