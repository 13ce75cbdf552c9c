import type { Thing } from '../../model.ts';
import { ball, cylinder, mirrored, parts } from '../../modelling/index.ts';
import { NAVY } from '../../plans/props/palette.ts';

export default {
  synonyms: ['eye mask', 'sleep mask'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.25,
  habitat: 'room',
  wornOn: 'face',
  coat: [NAVY],
  parts: parts(
    cylinder(NAVY, [0, 0, -0.9], 1.12, 0.62),
    mirrored(ball(NAVY, [0.25, -0.2, -2.05], [0.14, 0.45, 0.08], { turn: [0, 0, 30], name: 'knot' })),
  ),
  sockets: { grip: { at: [0, 0, 0], width: 2 } },
} satisfies Thing;
