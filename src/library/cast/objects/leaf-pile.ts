import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { leaf } from '../../plans/props/greenery.ts';
import { heap, HEAP_SOCKETS, overHeap } from '../../plans/props/heaps.ts';
import { BRICK, GOLD, ORANGE, RED, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

const AUTUMN = [ORANGE, RED, YELLOW, GOLD];

export default {
  synonyms: ['pile of leaves', 'heap of leaves'],
  category: 'object',
  plan: 'prop',
  metres: 1.8,
  habitat: 'park',
  coat: [ORANGE],
  affords: ['rooted', 'breakable'],
  parts: parts(
    heap(BRICK),
    overHeap(70, (index) =>
      leaf(alternate(index, ...AUTUMN), [0, 0, 0], [0.42, 0.62], [50 + (index % 4) * 12, 0, 0]),
    ),
  ),
  sockets: HEAP_SOCKETS,
} satisfies Thing;
