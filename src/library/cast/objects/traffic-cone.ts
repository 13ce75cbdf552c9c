import type { Thing } from '../../model.ts';
import { box, cylinder, parts, repeat } from '../../modelling/index.ts';
import { GLOSSY, ORANGE, WHITE } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'highway',
  coat: [ORANGE],
  parts: parts(
    box(ORANGE, [0, 0.07, 0], [1.4, 0.14, 1.4], { round: 0.06, name: 'base' }),
    repeat(5, (band) =>
      cylinder(
        alternate(band, ORANGE, WHITE),
        [0, 0.3 + band * 0.34, 0],
        [0.54 - band * 0.088, 0.452 - band * 0.088],
        0.34,
        GLOSSY,
      ),
    ),
  ),
} satisfies Thing;
