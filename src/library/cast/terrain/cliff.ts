import type { Thing } from '../../model.ts';
import { parts, slab } from '../../modelling/index.ts';
import { BROWN, GREEN, WOOD } from '../../plans/props/palette.ts';
import { mesa, stretch, TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  ...TERRAIN,
  synonyms: ['precipice', 'clifftop', 'cliffside'],
  metres: 15,
  habitat: 'mountains',
  coat: [WOOD, BROWN],
  parts: parts(
    mesa(1.7, 3.6, 3.2),
    slab(BROWN, [0, 0, 0], points(-3.5, 0, 0.2, 0, 0.2, 3), 2.6, { name: 'rock' }),
    slab(GREEN, [0, 0, 0], points(-3.8, 0, -3.4, 0, 0.1, 2.9, 0, 3.18), 2.9, { name: 'grass' }),
  ),
  way: [stretch(points(-4, 0, -3.7, 0.1, 0, 3.2, 1.2, 3.2, 2.9, 3.2))],
  sockets: { top: { at: [1.2, 3.2, 0], width: 3 } },
} satisfies Thing;
