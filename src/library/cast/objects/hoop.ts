import type { Thing } from '../../model.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';
import { alternate, hoop, radiating } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'fairground',
  bestYaw: 25,
  coat: [RED],
  affords: ['passable', 'rolls'],
  parts: radiating(8, [0, 1.28, 0], (index) =>
    hoop(alternate(index, RED, WHITE), [0, 0, 0], 1.2, 0.08, { arc: 45, gloss: 0.7 }),
  ),
  sockets: { grip: { at: [0, 0.08, 0] } },
} satisfies Thing;
