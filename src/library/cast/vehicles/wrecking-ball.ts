import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { ball, box, group, rod, swing } from '../../modelling/index.ts';
import { cab, CRAWLER, crawlerTracks, lattice } from '../../plans/props/lifting.ts';
import { moving } from '../../plans/props/moving.ts';
import { INK, RED, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { rigged } from '../../plans/props/poses.ts';
import { wheeled } from '../../plans/wheeled.ts';

const TIP: Vec3 = [0, 2.95, 1.6];

const crane = wheeled(
  CRAWLER,
  crawlerTracks(),
  box(RED, [0, 0.8, -0.15], [1.2, 0.5, 1.5], { round: 0.12 }),
  cab(RED, [-0.2, 1.35, -0.2]),
  group({ at: [0, 0.9, 0.35], turn: [31, 0, 0], name: 'boom' }, lattice(YELLOW, 8)),
  group(
    { bone: 'pendulum', name: 'ball' },
    rod(INK, TIP, [0, 1.2, 1.6], 0.035),
    ball(SLATE, [0, 0.9, 1.6], 0.45),
  ),
);

export default {
  metres: 12,
  habitat: 'building site',
  ...crane,
  ...rigged(crane, moving(TIP, 2, swing('pendulum', 'pitch', 22, { middle: -16 }))),
  natural: 'idle',
  bestYaw: 78,
  coat: [RED],
} satisfies Thing;
