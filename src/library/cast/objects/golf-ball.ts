import type { Thing } from '../../model.ts';
import { ball, onBall, parts, repeat } from '../../modelling/index.ts';
import { GLOSSY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.05,
  habitat: 'golf course',
  coat: [WHITE],
  affords: ['rolls', 'bounces'],
  parts: parts(
    ball(WHITE, [0, 1, 0], 1, GLOSSY),
    repeat(48, (index) =>
      onBall(
        [0, 1, 0],
        0.975,
        [index * 137.5, Math.asin((index + 0.5) / 24 - 1) * 57],
        disc(STEEL, [0, 0, 0], 0.11, 0.06, { sides: 8, name: 'dimple' }),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 1, -0.6] } },
} satisfies Thing;
