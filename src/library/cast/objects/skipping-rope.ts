import type { Thing } from '../../model.ts';
import { mirrored, parts, revolve, rod } from '../../modelling/index.ts';
import { RED, YELLOW } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'park',
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    wire(
      RED,
      0.035,
      [
        [-0.8, 0, 0],
        [-0.95, 0.5, 0],
        [-0.62, 1.2, 0],
        [0, 1.45, 0],
        [0.62, 1.2, 0],
        [0.95, 0.5, 0],
        [0.8, 0, 0],
      ],
      { bone: 'rope' },
    ),
    mirrored(rod(YELLOW, [0.62, 0, 0], [0.84, 0, 0], 0.06, { name: 'handle' })),
  ),
  bones: { rope: { pivot: [0, 0, 0] } },
  motions: { on: { seconds: 0.55, tracks: [revolve('rope', 'pitch')] } },
  sockets: { grip: { at: [0, 0, 0] } },
} satisfies Thing;
