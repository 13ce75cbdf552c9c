import type { Thing } from '../../model.ts';
import {
  around,
  ball,
  box,
  cone,
  group,
  mirrored,
  parts,
  repeat,
  ring,
  slab,
  starOutline,
  swing,
} from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BLUE, CREAM, INK, ORANGE, PURPLE, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { puck, struts } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [BLUE],
  posedBy: { open: 'pop pop_up pop_out spring spring_out' },
  parts: parts(
    box(BLUE, [0, 0.6, 0], 1.2),
    around(4, () => slab(YELLOW, [0, 0.6, 0.6], starOutline(5, 0.4, 0.18), 0.04)),
    box(RED, [0, 1.24, 0], [1.28, 0.12, 1.28], { bone: 'lid' }),
    struts(
      STEEL,
      0.045,
      [
        [0.6, 0.6, 0],
        [0.85, 0.6, 0],
        [0.85, 0.95, 0],
        [1.05, 0.95, 0],
      ],
      { name: 'crank' },
    ),
    ball(RED, [1.08, 0.95, 0], 0.1),
    group(
      { scale: 0.5, bone: 'clown' },
      repeat(4, (coil) =>
        ring(STEEL, [0, 0.1 + coil * 0.17, 0], 0.2, 0.05, { turn: [0, 0, coil % 2 ? 14 : -14] }),
      ),
      puck(WHITE, [0, 0.78, 0], 0.48, 0.12),
      ball(CREAM, [0, 1.2, 0], 0.44),
      ball(RED, [0, 1.17, 0.45], 0.12),
      mirrored(ball(INK, [0.17, 1.33, 0.37], 0.06), ball(ORANGE, [0.44, 1.35, 0], 0.18)),
      cone(PURPLE, [0, 1.53, 0], 0.3, 0.55),
      ball(YELLOW, [0, 2.1, 0], 0.1),
    ),
  ),
  ...rigged(
    moving([0, 0, 0], 0.8, swing('clown', 'roll', 10)),
    shownIn('open', 'clown', [0, 0, 0], { scale: 2, y: 0.9 }),
    posedIn('open', 'lid', [0, 1.2, -0.62], { pitch: -120 }),
  ),
  sockets: { grip: { at: [0, 0.5, -0.6] }, top: { at: [0, 1.3, 0], width: 1 } },
} satisfies Thing;
