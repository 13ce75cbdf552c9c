import type { Thing } from '../../model.ts';
import { ball, box, group, parts, rod } from '../../modelling/index.ts';
import { NAVY, ORANGE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { disc, hoop, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['bedroll'],
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'campsite',
  affords: ['covers'],
  coat: [ORANGE],
  posedBy: { shut: 'roll fold' },
  parts: parts(
    group(
      { bone: 'whole' },
      row(6, 0.42, (x) => box(ORANGE, [x + 0.35, 0.2, 0], [0.5, 0.4, 1.15], { round: 0.19 })),
      box(NAVY, [-1.2, 0.12, 0], [0.9, 0.24, 1.15], { round: 0.12 }),
      ball(WHITE, [-1.25, 0.28, 0], [0.28, 0.14, 0.42], { name: 'pillow' }),
      rod(STEEL, [-0.9, 0.24, 0.58], [1.6, 0.24, 0.58], 0.03, { name: 'zipper' }),
    ),
    group(
      { bone: 'roll' },
      disc(ORANGE, [0, 0.5, 0], 0.5, 1.15),
      [0.15, 0.33].map((radius) => hoop(NAVY, [0, 0.5, 0.58], radius, 0.035)),
    ),
  ),
  ...rigged(hiddenIn('shut', 'whole', [0, 0.2, 0]), shownIn('shut', 'roll', [0, 0.2, 0])),
  sockets: { top: { at: [0, 0.4, 0], width: 2.4 }, inside: { at: [0, 0.15, 0], width: 2.4 } },
} satisfies Thing;
