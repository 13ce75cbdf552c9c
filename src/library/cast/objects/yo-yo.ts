import type { Thing } from '../../model.ts';
import { group, parts, revolve, rod, slab, starOutline, track } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { RED, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { FORWARD, hoop, puck, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['yoyo'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'park',
  flat: true,
  bestYaw: 25,
  coat: [RED],
  parts: parts(
    hoop(WHITE, [0, 2.1, 0], 0.12, 0.03),
    rod(WHITE, [0, 1.98, 0], [0, 0.9, 0], 0.03, { name: 'string' }),
    group(
      { bone: 'spool' },
      row(2, 0.3, (z) => puck(RED, [0, 0.5, z], 0.5, 0.22, { turn: FORWARD, gloss: 0.8 })),
      slab(YELLOW, [0, 0.5, 0], starOutline(5, 0.32, 0.14), 0.55),
    ),
  ),
  ...moving([0, 0.5, 0], 1.2, track('spool', 'y', [0, 0.36]), revolve('spool', 'roll')),
  sockets: { grip: { at: [0, 2.1, 0] } },
} satisfies Thing;
