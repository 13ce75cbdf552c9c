import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { around, lathe, parts, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BRICK, DARK_STRAW, GLOSSY, LIME, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

const SKIN = curved([0, 0], [0.7, 0.05], [0.85, 0.75], [0.2, 1.2], [0.07, 1.5]);

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.09,
  habitat: 'kitchen',
  affords: ['edible', 'rolls'],
  coat: [DARK_STRAW],
  parts: parts(
    lathe([DARK_STRAW, WOOD], [0, 0.05, 0], SKIN, GLOSSY),
    around(8, () =>
      wire(
        BRICK,
        0.014,
        SKIN.map(([radius, y]): Vec3 => [radius, y + 0.05, 0]),
      ),
    ),
    around(3, () =>
      tube(
        LIME,
        [
          [0, 1.45, 0, 0.06],
          [0.16, 1.9, 0, 0.025],
        ],
        { name: 'shoot' },
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.6, 0] } },
} satisfies Thing;
