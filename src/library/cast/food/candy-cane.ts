import type { Thing } from '../../model.ts';
import { ball, group, repeat } from '../../modelling/index.ts';
import { GLOSSY, RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, hoop, striped } from '../../plans/props/solids.ts';

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'room',
  affords: ['edible', 'breakable'],
  flat: true,
  bestYaw: 5,
  coat: [RED],
  parts: group(
    GLOSSY,
    striped([RED, WHITE], 0, [0.15, 0.15], 1.5),
    group(
      { at: [0.4, 1.5, 0] },
      repeat(5, (band) =>
        group(
          { turn: [0, 0, 72 - band * 36] },
          hoop(alternate(band, WHITE, RED), [0, 0, 0], 0.4, 0.15, { arc: 36 }),
        ),
      ),
    ),
    ball(WHITE, [0.8, 1.5, 0], 0.15),
  ),
  sockets: { grip: { at: [0, 0.4, 0] } },
} satisfies Thing;
