import type { Thing } from '../../model.ts';
import { parts, tube } from '../../modelling/index.ts';
import { INK, ORANGE } from '../../plans/props/palette.ts';
import { ACROSS, puck, wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'garden',
  bestYaw: 75,
  coat: [ORANGE],
  parts: parts(
    puck(ORANGE, [0, 0.75, -0.6], 0.55, 0.6, { turn: ACROSS, gloss: 0.7 }),
    puck(INK, [0, 0.75, -0.6], 0.3, 0.66, { turn: ACROSS }),
    tube(
      INK,
      [
        [0, 0.65, -0.2, 0.24],
        [0, 0.2, 1.5, 0.14],
      ],
      { name: 'nozzle' },
    ),
    wire(
      INK,
      0.07,
      [
        [0, 1.1, -1],
        [0, 1.6, -0.7],
        [0, 1.2, -0.2],
      ],
      { name: 'handle' },
    ),
  ),
  sockets: { grip: { at: [0, 1.55, -0.7] }, spout: { at: [0, 0.2, 1.6] } },
} satisfies Thing;
