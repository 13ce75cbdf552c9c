import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { GLOSSY, RED, STEEL } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['two man saw'],
  category: 'object',
  plan: 'prop',
  metres: 1.6,
  habitat: 'woods',
  bestYaw: 0,
  flat: true,
  coat: [RED],
  parts: parts(
    tile(STEEL, [0, 0.28, 0], [3, 0.36, 0.03], { ...GLOSSY, name: 'blade' }),
    row(13, 0.22, (x) => tile(STEEL, [x, 0.11, 0], [0.15, 0.15, 0.03], { turn: [0, 0, 45], name: 'tooth' })),
    mirrored(rod(RED, [1.5, 0.15, 0], [1.5, 0.85, 0], 0.08, { name: 'handle' })),
  ),
  sockets: { grip: { at: [-1.5, 0.6, 0] } },
} satisfies Thing;
