import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, ball, group, tube } from '../../modelling/index.ts';
import { puck } from '../../plans/props/solids.ts';

const STEM = '#a8d672';
const FLORET = '#2f9448';
const floret = (at: Vec3, size: number): Part[] =>
  group(
    { at, scale: size, name: 'floret' },
    ball(FLORET, [0, 0, 0], 0.85),
    around(5, () => ball(FLORET, [0, 0.05, 0.6], 0.48)),
    around(3, () => ball(FLORET, [0, 0.55, 0.3], 0.44)),
  );

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  coat: [FLORET],
  parts: group(
    { turn: [0, 0, -14] },
    puck(STEM, [0, 0.36, 0], 0.27, 0.72, { name: 'stalk' }),
    floret([0, 1.6, 0], 0.5),
    around(4, () => [
      tube(
        STEM,
        [
          [0, 0.5, 0.08, 0.18],
          [0, 0.85, 0.3, 0.13],
          [0, 1.15, 0.55, 0.12],
        ],
        { name: 'stalk' },
      ),
      floret([0, 1.3, 0.6], 0.42),
    ]),
  ),
  sockets: { grip: { at: [0.08, 0.35, 0] }, top: { at: [0.45, 2, 0], width: 1.2 } },
} satisfies Thing;
