import type { Part, Thing } from '../../model.ts';
import { around, ball, cylinder, group, onBall, parts } from '../../modelling/index.ts';
import { opening } from '../../plans/props/mechanisms.ts';
import { BROWN, COCOA, INK, STEEL, WHITE, WOOD } from '../../plans/props/palette.ts';
import { dome, wire } from '../../plans/props/solids.ts';

const half = (x: number): Part[] =>
  group(
    { at: [x, 0.5, 0], turn: [-130, x * -30, 0] },
    dome(BROWN, [0, 0, 0], 0.55, 0.55),
    cylinder(WHITE, [0, 0, 0], 0.48, 0.04),
    cylinder(STEEL, [0, 0, 0], 0.34, 0.06),
  );

export default {
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'beach',
  affords: ['edible', 'rolls'],
  bestYaw: 5,
  coat: [BROWN],
  posedBy: { open: 'crack crack_open split break_open' },
  parts: parts(
    group(
      { bone: 'whole', name: 'coconut' },
      ball([COCOA, BROWN], [0, 0.72, 0], 0.72),
      around(12, (fibre) =>
        wire(
          WOOD,
          0.025,
          [
            [0.42, 0.14, 0],
            [0.72, 0.72, 0],
            [0.42, 1.3, 0],
            [0.08, 1.45, 0],
            [0.14, 1.58 + (fibre % 3) * 0.06, 0],
          ],
          { name: 'husk' },
        ),
      ),
      [-14, 0, 14].map((across) =>
        onBall([0, 0.72, 0], 0.71, [across, across ? 28 : 6], ball(INK, [0, 0, 0], [0.07, 0.07, 0.04])),
      ),
    ),
    group({ bone: 'opened', name: 'coconut' }, half(-0.58), half(0.58)),
  ),
  ...opening([0, 0.5, 0]),
  sockets: { grip: { at: [0, 0.6, 0] } },
} satisfies Thing;
