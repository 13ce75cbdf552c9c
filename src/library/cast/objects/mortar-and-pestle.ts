import type { Thing } from '../../model.ts';
import { ball, lathe, parts, tube } from '../../modelling/index.ts';
import { CREAM, GREEN, STONE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['mortar', 'pestle'],
  category: 'object',
  plan: 'prop',
  metres: 0.18,
  habitat: 'kitchen',
  coat: [STONE],
  parts: parts(
    lathe(
      STONE,
      [0, 0, 0],
      points(0, 0, 0.55, 0, 0.42, 0.18, 0.78, 0.5, 0.85, 0.95, 0.7, 0.95, 0.6, 0.65, 0, 0.6),
    ),
    ball(GREEN, [0, 0.7, 0], [0.55, 0.14, 0.55], { rough: 0.3, name: 'herbs' }),
    tube(
      CREAM,
      [
        [0, 0.8, 0, 0.22],
        [0.65, 1.7, 0, 0.12],
      ],
      { name: 'pestle' },
    ),
  ),
  sockets: { inside: { at: [0, 0.7, 0], width: 1.1 }, spout: { at: [0, 0.95, 0.8] } },
} satisfies Thing;
