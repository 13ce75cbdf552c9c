import type { Thing } from '../../model.ts';
import { ball, box, parts, repeat } from '../../modelling/index.ts';

const ROCK = '#a59a90';
const HOLDS = ['#ff4d4d', '#ffd21f', '#2f9bff', '#3fc95b'] as const;

export default {
  synonyms: ['rock wall', 'bouldering wall'],
  category: 'object',
  plan: 'prop',
  metres: 5,
  habitat: 'gym',
  bestYaw: 10,
  affords: ['rooted'],
  coat: [ROCK],
  parts: parts(
    box(ROCK, [0, 2, 0], [3.4, 4, 0.5]),
    repeat(6, (crag) =>
      ball(ROCK, [crag % 2 ? 1.5 : -1.5, 0.8 + crag * 0.5, -0.1], [0.6, 0.8, 0.45], {
        rough: 0.25,
        faceted: true,
      }),
    ),
    repeat(22, (hold) =>
      ball(HOLDS[hold % 4]!, [((hold * 0.618) % 1) * 2.4 - 1.2, 0.3 + hold * 0.165, 0.28], [0.15, 0.11, 0.1]),
    ),
  ),
} satisfies Thing;
