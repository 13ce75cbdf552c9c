import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { heap, HEAP_SOCKETS, overHeap } from '../../plans/props/heaps.ts';
import { BROWN, COCOA, WOOD } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['pile of dirt', 'molehill', 'pile of soil', 'compost'],
  category: 'object',
  plan: 'prop',
  metres: 1.2,
  habitat: 'garden',
  coat: [BROWN, COCOA],
  affords: ['rooted', 'breakable'],
  parts: group(
    { scale: [1.15, 0.7, 1.15] },
    heap([BROWN, WOOD], { sides: 9, faceted: true }),
    overHeap(40, (index) =>
      ball(alternate(index, COCOA, WOOD, BROWN), [0, 0, 0], 0.1 + (index % 3) * 0.04, {
        rough: 0.3,
        faceted: true,
      }),
    ),
  ),
  sockets: { ...HEAP_SOCKETS, top: { at: [0, 0.95, 0], width: 1.4 } },
} satisfies Thing;
