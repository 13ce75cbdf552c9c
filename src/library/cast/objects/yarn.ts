import type { Thing } from '../../model.ts';
import { ball, group, parts, ring } from '../../modelling/index.ts';
import { PINK, RED } from '../../plans/props/palette.ts';
import { alternate, row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ball of yarn', 'yarn ball', 'ball of wool', 'ball of string', 'wool', 'twine'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'room',
  affords: ['rolls'],
  coat: [RED, PINK],
  parts: parts(
    ball(RED, [0, 0.8, 0], 0.74),
    [
      [20, 0, 50],
      [70, 30, -40],
      [-30, 0, -20],
    ].map(([pitch, yaw, roll], wrap) =>
      group(
        { at: [0, 0.8, 0], turn: [pitch!, yaw!, roll!] },
        row(4, 0.14, (y) =>
          ring(alternate(wrap, RED, PINK), [0, y, 0], Math.sqrt(0.54 - y * y) + wrap * 0.02, 0.05),
        ),
      ),
    ),
    wire(
      RED,
      0.05,
      [
        [0.4, 0.3, 0.3],
        [0.8, 0.06, 0.5],
        [1.05, 0.06, 0.2],
        [1.3, 0.06, 0.55],
      ],
      { name: 'thread' },
    ),
  ),
  sockets: { grip: { at: [0, 0.8, -0.6] } },
} satisfies Thing;
