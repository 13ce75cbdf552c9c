import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts, rod } from '../../modelling/index.ts';
import { BROWN, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'farm',
  bestYaw: 70,
  coat: [BROWN],
  parts: parts(
    ball(RED, [0, 0.1, 0], [0.52, 0.2, 0.62], { name: 'blanket' }),
    ball(BROWN, [0, 0.26, 0], [0.36, 0.16, 0.5], { name: 'seat' }),
    box(BROWN, [0, 0.44, -0.4], [0.5, 0.3, 0.12], { round: 0.06, turn: [-20, 0, 0] }),
    rod(BROWN, [0, 0.3, 0.36], [0, 0.6, 0.44], 0.07, { name: 'horn' }),
    mirrored(
      box(INK, [0.5, 0.05, 0.05], [0.04, 0.3, 0.1], { name: 'strap' }),
      hoop(STEEL, [0.52, -0.16, 0.05], 0.1, 0.025, { turn: [90, 90, 0], name: 'stirrup' }),
    ),
  ),
  sockets: { grip: { at: [0, 0.55, 0.42] } },
} satisfies Thing;
