import type { Thing } from '../../model.ts';
import { parts, slab } from '../../modelling/index.ts';
import { SKY, WHITE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['napkin', 'handkerchief', 'hanky', 'paper towel', 'serviette'],
  category: 'object',
  plan: 'prop',
  metres: 0.25,
  affords: ['flutters'],
  habitat: 'room',
  bestYaw: 10,
  coat: [WHITE],
  parts: parts(
    slab(WHITE, [0, 0, 0], points(0, 0, 0.75, 0.75, 0.5, 1.05, 0.05, 1.6, -0.3, 1.2, -0.7, 0.85), 0.05, {
      turn: [0, 18, 0],
    }),
    slab(SKY, [0, 0, -0.06], points(0, 0, 0.85, 0.95, 0.35, 1.45, -0.55, 1.35, -0.75, 0.6), 0.04, {
      turn: [0, 10, 0],
    }),
  ),
  sockets: { grip: { at: [0, 0.2, 0] } },
} satisfies Thing;
