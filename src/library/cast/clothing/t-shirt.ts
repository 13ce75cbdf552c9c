import type { Thing } from '../../model.ts';
import { cylinder, group, mirrored, rod } from '../../modelling/index.ts';
import { garment } from '../../plans/props/garments.ts';
import { RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

// Square shoulders and wide sleeves make the T.
const shoulders = mirrored(
  rod(RED, [0.08, 1.16, 0], [0.3, 1.11, 0], 0.155),
  group(
    { at: [0.3, 1.11, 0], turn: [0, 0, 55], name: 'sleeve' },
    cylinder(RED, [0, -0.17, 0], [0.17, 0.155], 0.34),
    cylinder(WHITE, [0, -0.29, 0], 0.173, 0.035),
  ),
);

const scoopNeck = wire(
  WHITE,
  0.022,
  [
    [-0.16, 1.3, 0],
    [-0.15, 1.25, 0.14],
    [-0.09, 1.18, 0.25],
    [0, 1.15, 0.285],
    [0.09, 1.18, 0.25],
    [0.15, 1.25, 0.14],
    [0.16, 1.3, 0],
  ],
  { name: 'collar' },
);

// A wearer's head hides it.
const hangerHook = wire(
  STEEL,
  0.016,
  [
    [0, 1.28, 0],
    [0, 1.39, 0],
    [0.065, 1.46, 0],
    [0.01, 1.53, 0],
    [-0.06, 1.47, 0],
  ],
  { gloss: 0.8, name: 'hanger' },
);

export default {
  ...garment([RED], shoulders, scoopNeck, hangerHook),
  synonyms: ['tshirt', 'tee shirt', 'jersey'],
} satisfies Thing;
