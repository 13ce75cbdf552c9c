import type { Thing } from '../../model.ts';
import { ball, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';

export default {
  synonyms: ['tweezers'],
  category: 'object',
  plan: 'prop',
  metres: 0.32,
  habitat: 'kitchen',
  flat: true,
  bestYaw: 10,
  coat: [RED],
  parts: parts(
    ball(STEEL, [0, 0.12, 0], 0.12),
    mirrored(
      group(
        { bone: 'armL' },
        rod(STEEL, [0.04, 0.12, 0], [0.42, 1.6, 0], 0.065),
        rod(RED, [0.12, 0.4, 0], [0.26, 0.95, 0], 0.1),
        ball(RED, [0.42, 1.8, 0], [0.12, 0.3, 0.2]),
      ),
    ),
  ),
  ...rigged(
    posedIn('shut', 'armL', [0, 0.12, 0], { roll: 11 }),
    posedIn('shut', 'armR', [0, 0.12, 0], { roll: -11 }),
  ),
  sockets: { grip: { at: [0, 0.6, 0] }, spout: { at: [0, 1.9, 0] } },
} satisfies Thing;
