import type { Thing } from '../../model.ts';
import { cone, group, mirrored, rod } from '../../modelling/index.ts';
import { GLOSSY, SLATE } from '../../plans/props/palette.ts';
import { hoop, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'harbour',
  bestYaw: 10,
  flat: true,
  coat: [SLATE],
  parts: group(
    GLOSSY,
    rod(SLATE, [0, 0.15, 0], [0, 1.9, 0], 0.11),
    hoop(SLATE, [0, 2.15, 0], 0.22, 0.075),
    rod(SLATE, [-0.5, 1.65, 0], [0.5, 1.65, 0], 0.1),
    mirrored(
      wire(SLATE, 0.11, [
        [0, 0.12, 0],
        [0.55, 0.28, 0],
        [0.88, 0.75, 0],
      ]),
      cone(SLATE, [0.85, 0.68, 0], 0.27, 0.45, { turn: [0, 0, -22], scale: [1, 1, 0.5] }),
    ),
  ),
  sockets: { grip: { at: [0, 2.1, 0] } },
} satisfies Thing;
