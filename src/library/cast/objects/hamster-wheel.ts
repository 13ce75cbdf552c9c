import type { Thing } from '../../model.ts';
import { box, mirrored, parts, rod } from '../../modelling/index.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { ORANGE, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, hoop, radiating, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['exercise wheel', 'running wheel'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'room',
  affords: ['rooted', 'see-through', 'trodden'],
  bestYaw: 12,
  coat: [ORANGE],
  posedBy: { on: 'start spin turn rotate', off: 'stop' },
  parts: parts(
    box(TEAL, [0, 0.06, -0.1], [1.7, 0.12, 1]),
    mirrored(rod(TEAL, [0.6, 0.1, -0.5], [0, 1.35, -0.5], 0.07, { name: 'stand' })),
    stoppable(
      [-0.38, 0.38].map((z) => hoop(ORANGE, [0, 1.35, z], 1.12, 0.07)),
      radiating(14, [0, 1.35, 0], (rung) =>
        tile(alternate(rung, YELLOW, WHITE), [0, 1.12, 0], [0.3, 0.05, 0.76], { name: 'rung' }),
      ),
      radiating(4, [0, 1.35, -0.38], () => tile(ORANGE, [0, 0.56, 0], [0.1, 1.1, 0.05], { name: 'spoke' })),
    ),
  ),
  ...spinning([0, 1.35, 0], 1.5, 'roll'),
  sockets: { inside: { at: [0, 0.27, 0], width: 1.5 }, top: { at: [0, 0.27, 0], width: 1.5 } },
} satisfies Thing;
