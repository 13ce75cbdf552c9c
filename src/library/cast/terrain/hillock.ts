import type { Thing, Vec2 } from '../../model.ts';
import { ball, lathe, parts } from '../../modelling/index.ts';
import { GREEN, LIME, PINE, STONE } from '../../plans/props/palette.ts';
import { boulder, stretch, swell, TERRAIN } from '../../plans/props/terrain.ts';

const SIDE = swell(4.4, 2.7, 16);
const PROFILE = SIDE.slice(0, 9).map(([x, y]): Vec2 => [-x, y]);

export default {
  ...TERRAIN,
  synonyms: ['knoll', 'mound'],
  metres: 12,
  habitat: 'meadow',
  coat: [GREEN, LIME],
  parts: parts(
    lathe([GREEN, LIME], [0, 0, 0], PROFILE, { scale: [1, 1, 0.55], name: 'hill' }),
    boulder(STONE, [-1.9, 0.3, 1.55], [0.4, 0.3, 0.3]),
    ball(PINE, [1.7, 0.4, 1.6], [0.55, 0.4, 0.4], { rough: 0.15, faceted: true, name: 'bush' }),
  ),
  way: [stretch(SIDE)],
  sockets: { top: { at: [0, 2.7, 0], width: 3 } },
} satisfies Thing;
