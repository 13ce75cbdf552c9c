import type { Thing } from '../../model.ts';
import { ball, box, parts } from '../../modelling/index.ts';
import { arched } from '../../plans/props/architecture.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { BRICK, CRIMSON, INK, SLATE, STONE } from '../../plans/props/palette.ts';
import { row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['forge', 'furnace', 'kiln'],
  category: 'building',
  plan: 'prop',
  metres: 2,
  habitat: 'village',
  affords: ['rooted'],
  coat: [BRICK],
  parts: parts(
    box(BRICK, [0, 0.9, 0], [1.9, 1.8, 1.2], { grain: { pattern: 'brick', size: 0.35, along: 1 } }),
    box(SLATE, [0, 2.2, 0], [1.9, 0.8, 1.2], { taper: [0.35, 0.5], name: 'hood' }),
    box(SLATE, [0, 2.8, 0], [0.62, 0.5, 0.58]),
    arched(INK, [0, 0.7, 0.58], 1.3, 1, { name: 'hearth' }),
    box(STONE, [0, 0.62, 0.5], [1.7, 0.16, 0.9]),
    row(3, 0.36, (x) => [
      ball(CRIMSON, [x, 0.76, 0.7], 0.15, { glow: 1, name: 'coal' }),
      flame([x, 0.78, 0.7], 0.75 - Math.abs(x) * 0.6),
    ]),
  ),
  ...burning([0, 0.78, 0.7]),
  sockets: { inside: { at: [0, 0.72, 0.65], width: 1.1 }, spout: { at: [0, 3.05, 0] } },
} satisfies Thing;
