import type { Thing } from '../../model.ts';
import { box, parts, repeat, ring, rod } from '../../modelling/index.ts';
import { INK, RED, STEEL } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pogo'],
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'park',
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    rod(INK, [0, 0.05, 0], [0, 0.8, 0], 0.05),
    repeat(5, (turn) => ring(STEEL, [0, 0.2 + turn * 0.13, 0], 0.15, 0.035, { name: 'spring' })),
    box(INK, [0, 0.85, 0], [0.8, 0.08, 0.24]),
    rod(RED, [0, 0.85, 0], [0, 2, 0], 0.07),
    rod(INK, [-0.45, 2, 0], [0.45, 2, 0], 0.07, { name: 'handle' }),
  ),
} satisfies Thing;
