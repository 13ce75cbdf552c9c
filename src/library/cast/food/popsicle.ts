import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod, slab } from '../../modelling/index.ts';
import { archway } from '../../plans/props/outlines.ts';
import { ORANGE, RED, SAND, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';

export default {
  synonyms: ['ice lolly', 'ice pop'],
  category: 'food',
  plan: 'prop',
  metres: 0.18,
  habitat: 'beach',
  flat: true,
  bestYaw: 12,
  coat: [RED],
  parts: parts(
    box(SAND, [0, 0.4, 0], [0.22, 0.8, 0.08], { name: 'stick' }),
    group(
      { bone: 'contents', name: 'ice', gloss: 0.8 },
      slab([YELLOW, RED], [0, 0.7, 0], archway(0.8, 1.5), 0.22, { bevel: 0.06 }),
      mirrored(rod(ORANGE, [0.16, 0.95, 0.14], [0.16, 1.8, 0.14], 0.05)),
    ),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.7, 0]),
  sockets: { grip: { at: [0, 0.25, 0] } },
} satisfies Thing;
