import type { Thing } from '../../model.ts';
import { parts, slab, starOutline } from '../../modelling/index.ts';
import { swaying } from '../../plans/props/mechanisms.ts';
import { stoppable } from '../../plans/props/moving.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { CREAM, GOLD, NAVY, RED, STONE } from '../../plans/props/palette.ts';
import { alternate, disc, FORWARD, hoop, puck, radiating } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'woods',
  flat: true,
  bestYaw: 10,
  coat: [GOLD],
  posedBy: { on: 'spin turn swing', off: 'stop settle point' },
  parts: parts(
    puck(GOLD, [0, 0.85, 0], 0.85, 0.3, { turn: FORWARD, gloss: 0.9 }),
    hoop(GOLD, [0, 1.85, 0], 0.18, 0.05, { name: 'loop' }),
    disc(CREAM, [0, 0.85, 0.14], 0.7, 0.05, { glow: 0.3, name: 'face' }),
    slab(STONE, [0, 0.85, 0.17], starOutline(4, 0.66, 0.16), 0.02),
    stoppable(
      radiating(2, [0, 0.85, 0.22], (end) =>
        slab(alternate(end, RED, NAVY), [0, 0, 0], symmetric(points(0.15, 0, 0, 0.6)), 0.05, {
          name: 'needle',
        }),
      ),
    ),
  ),
  ...swaying([0, 0.85, 0], 2, 60),
  sockets: { grip: { at: [0, 0.5, -0.15] } },
} satisfies Thing;
