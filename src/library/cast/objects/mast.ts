import type { Thing } from '../../model.ts';
import { box, group, parts, rod, slab } from '../../modelling/index.ts';
import { pennant } from '../../plans/props/architecture.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, RED, WHITE, WOOD } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['mainsail', 'sail'],
  category: 'object',
  plan: 'prop',
  metres: 4,
  habitat: 'harbour',
  affords: ['rooted'],
  bestYaw: 12,
  coat: [WHITE],
  posedBy: { open: 'raise hoist unfurl rise go_up', shut: 'lower furl come_down' },
  parts: parts(
    box(BROWN, [0, 0.1, 0], [2.6, 0.2, 1.1], { name: 'deck' }),
    rod(WOOD, [-0.8, 0.2, 0], [-0.8, 3.6, 0], 0.07),
    rod(WOOD, [-0.8, 0.8, 0], [1.3, 0.8, 0], 0.08, { name: 'boom' }),
    pennant(RED, [-0.8, 3.5, 0], 0.4),
    group(
      { bone: 'sail' },
      slab(WHITE, [-0.72, 0.9, 0], [[0, 0], ...curved([1.95, 0], [1.4, 1.5], [0, 2.6])], 0.05),
      tile(RED, [0.1, 1.45, 0], [1.62, 0.25, 0.07]),
    ),
  ),
  ...hiddenIn('shut', 'sail', [-0.5, 0.85, 0]),
  sockets: { top: { at: [-0.8, 3.6, 0], width: 0.6 } },
} satisfies Thing;
