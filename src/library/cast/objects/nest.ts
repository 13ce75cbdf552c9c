import type { Thing } from '../../model.ts';
import { around, ball, group, parts, repeat, ring, rod } from '../../modelling/index.ts';
import { BROWN, COCOA, SAND, SKY, WOOD } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { alternate } from '../../plans/props/solids.ts';

const COURSES = 4;

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  affords: ['see-through'],
  habitat: 'woods',
  coat: [WOOD, BROWN, SAND],
  parts: parts(
    ball(COCOA, [0, 0.2, 0], [0.85, 0.2, 0.85]),
    repeat(COURSES, (course) =>
      group(
        { at: [0, 0.1 + course * 0.13, 0], turn: [0, course * 50, 0], name: 'twig' },
        ring(alternate(course, BROWN, WOOD), [0, 0, 0], 0.68 + course * 0.09, 0.1, { turn: [4, 0, 0] }),
        around(5, (twig) => {
          const out = 0.8 + course * 0.09;
          return rod(alternate(twig, SAND, BROWN, WOOD), [-0.55, -0.06, out - 0.1], [0.55, 0.12, out], 0.03);
        }),
      ),
    ),
    around(3, () =>
      ball(SKY, [0, 0.55, 0.3], [0.21, 0.28, 0.21], { turn: [16, 0, 0], bone: 'eggs', name: 'egg' }),
    ),
  ),
  ...hiddenIn('empty', 'eggs', [0, 0.25, 0]),
  sockets: {
    grip: { at: [0, 0.2, -0.8] },
    inside: { at: [0, 0.25, 0], width: 1.4 },
    top: { at: [0, 0.3, 0], width: 1.4 },
  },
} satisfies Thing;
