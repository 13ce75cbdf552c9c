import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { heap, HEAP_SOCKETS } from '../../plans/props/heaps.ts';
import { WHITE } from '../../plans/props/palette.ts';
import { dome } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['snow pile', 'pile of snow', 'snowbank', 'snow bank'],
  category: 'object',
  plan: 'prop',
  metres: 2,
  habitat: 'snow',
  coat: [WHITE],
  affords: ['rooted', 'breakable'],
  parts: group(
    { glow: 0.15, name: 'snow' },
    heap(['#b9d8f5', WHITE]),
    points(-1.1, 0.5, 1.05, 0.55, 0.1, 0.95, 0.6, -0.7).map(([x, z]) =>
      dome(['#b9d8f5', WHITE], [x, 0, z], 0.7, 0.62),
    ),
    points(-1.5, 1.2, 0.9, 1.45, 1.75, 0).map(([x, z]) => ball(WHITE, [x, 0.15, z], 0.16)),
  ),
  sockets: HEAP_SOCKETS,
} satisfies Thing;
