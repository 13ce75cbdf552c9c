import type { Thing } from '../../model.ts';
import { ball, group, mirrored, ring } from '../../modelling/index.ts';
import { INK } from '../../plans/props/palette.ts';
import { ACROSS } from '../../plans/props/solids.ts';

const RUBBER = '#f0761f';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.24,
  goal: 'basketball hoop',
  habitat: 'gym',
  affords: ['rolls', 'bounces'],
  coat: [RUBBER],
  parts: group(
    { turn: [15, 0, 20] },
    ball(RUBBER, [0, 0, 0], 1),
    ring(INK, [0, 0, 0], 0.99, 0.03),
    ring(INK, [0, 0, 0], 0.99, 0.03, { turn: ACROSS }),
    mirrored(ring(INK, [0.66, 0, 0.14], 0.725, 0.03, { turn: [0, -12, -90] })),
  ),
  sockets: { grip: { at: [0, -0.6, -0.5] }, top: { at: [0, 1, 0] } },
} satisfies Thing;
