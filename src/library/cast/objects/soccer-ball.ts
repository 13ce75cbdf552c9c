import type { Part, Thing } from '../../model.ts';
import { around, ball, group, lathe, parts } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { INK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

/** A pentagon at the pole, with half of the seam that runs from each corner to the next pentagon. */
const panel: Part[] = parts(
  lathe(INK, [0, 0, 0], arcOf([0, 0], [1.012, 1.004], 68.5, 90, 3), { sides: 5, name: 'patch' }),
  around(5, () =>
    group({ turn: [-26, 0, 0] }, tile(SLATE, [0, 0.972, 0], [0.022, 0.03, 0.21], { name: 'seam' })),
  ),
);

/** The twelve panels are at the corners of an icosahedron: these six, and their opposites. */
const half = [group({ turn: [0, 180, 0] }, panel), around(5, () => group({ turn: [63.4, 0, 0] }, panel))];

export default {
  synonyms: ['sports ball', 'football'],
  category: 'object',
  plan: 'prop',
  metres: 0.22,
  goal: 'goal',
  habitat: 'stadium',
  affords: ['rolls', 'bounces'],
  coat: [WHITE],
  parts: group(
    { turn: [68, -20, 0], gloss: 0.5 },
    ball(WHITE, [0, 0, 0], 0.982),
    half,
    group({ scale: -1 }, half),
  ),
  sockets: { grip: { at: [0, -0.6, -0.5] }, top: { at: [0, 1, 0] } },
} satisfies Thing;
