import type { Thing } from '../../model.ts';
import { ball, box, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['knitting needles'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'room',
  bestYaw: 0,
  flat: true,
  coat: [RED],
  parts: parts(
    mirrored(
      rod(STEEL, [0.95, 1.05, 0.08], [-0.35, 1.75, 0.08], 0.05, { name: 'needle' }),
      ball(YELLOW, [0.95, 1.05, 0.08], 0.11),
    ),
    repeat(6, (line) =>
      box(alternate(line, RED, WHITE), [0, 0.12 + line * 0.23, 0], [0.8, 0.25, 0.1], { name: 'scarf' }),
    ),
  ),
  sockets: { grip: { at: [-0.7, 1.2, 0] } },
} satisfies Thing;
