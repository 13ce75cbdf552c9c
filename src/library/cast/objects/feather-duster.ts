import type { Thing } from '../../model.ts';
import { around, ball, parts, rod } from '../../modelling/index.ts';
import { BROWN, PINK, PURPLE, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  habitat: 'room',
  bestYaw: 10,
  flat: true,
  coat: [PINK],
  parts: parts(
    rod(BROWN, [0, 0, 0], [0, 1.2, 0], 0.06, { name: 'handle' }),
    around(7, (index) =>
      ball(alternate(index, PINK, YELLOW, PURPLE), [0, 1.55, 0.2], [0.17, 0.55, 0.15], {
        turn: [22, 0, 0],
        name: 'feather',
      }),
    ),
  ),
  sockets: { grip: { at: [0, 0.25, 0] }, spout: { at: [0, 1.9, 0] } },
} satisfies Thing;
