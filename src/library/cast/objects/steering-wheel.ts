import type { Thing } from '../../model.ts';
import { ball, group, ring, rod } from '../../modelling/index.ts';

const RIM = '#3b3b48';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'parking lot',
  bestYaw: 15,
  coat: [RIM],
  parts: group(
    { at: [0, 1.15, 0] },
    ring(RIM, [0, 0, 0], 1, 0.15, { turn: [90, 0, 0] }),
    ball(RIM, [0, 0, 0], [0.42, 0.36, 0.2]),
    [90, 180, 270].map((roll) => group({ turn: [0, 0, roll] }, rod(RIM, [0, 0, 0], [0, 1, 0], 0.12))),
    ball('#c3cede', [0, 0, 0.17], [0.14, 0.14, 0.05], { gloss: 0.9 }),
  ),
} satisfies Thing;
