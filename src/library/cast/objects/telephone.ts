import type { Thing } from '../../model.ts';
import { box, group, mirrored, repeat, ring } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { disc, dome, radiating, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['rotary phone', 'landline'],
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'room',
  bestYaw: 12,
  coat: [RED],
  posedBy: { on: 'answer' },
  parts: group(
    GLOSSY,
    box(RED, [0, 0.45, 0], [1.6, 0.9, 1.4], { taper: [0.6, 0.45], round: 0.14 }),
    group(
      { at: [0, 0.48, 0.54], turn: [-23, 0, 0], name: 'dial' },
      disc(WHITE, [0, 0, 0], 0.38, 0.08),
      radiating(8, [0, 0, 0.04], () => disc(INK, [0, 0.26, 0], 0.06, 0.02)),
    ),
    group(
      { bone: 'receiver' },
      wire(RED, 0.15, [
        [-0.8, 1.02, 0],
        [-0.45, 1.18, 0],
        [0.45, 1.18, 0],
        [0.8, 1.02, 0],
      ]),
      mirrored(dome(RED, [0.85, 0.74, 0], 0.32, 0.34, { turn: [0, 0, -14] })),
    ),
    repeat(5, (coil) =>
      ring(INK, [-0.95 - (coil % 3) * 0.04, 0.08 + coil * 0.14, 0], 0.1, 0.035, { name: 'cord' }),
    ),
  ),
  ...posedIn('on', 'receiver', [0, 1.1, 0], { y: 0.4, roll: 22 }),
  sockets: { grip: { at: [0, 1.15, 0] } },
} satisfies Thing;
