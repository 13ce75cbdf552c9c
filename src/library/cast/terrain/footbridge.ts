import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing, Vec2 } from '../../model.ts';
import { parts, rod, slab } from '../../modelling/index.ts';
import { BROWN, RED, WOOD } from '../../plans/props/palette.ts';
import { wire } from '../../plans/props/solids.ts';
import { stream, stretch, swell, TERRAIN } from '../../plans/props/terrain.ts';

const DECK = swell(3.6, 1.3);
const UNDERSIDE = DECK.slice(2, -2).map(([x, y]): Vec2 => [x * 0.9, Math.max(0, y - 0.3)]);
const POSTS = DECK.filter((_, index) => index % 2 === 1);

export default {
  ...TERRAIN,
  synonyms: ['wooden bridge'],
  metres: 10,
  habitat: 'meadow',
  coat: [RED],
  parts: parts(
    stream(1.5),
    slab([BROWN, WOOD], [0, 0, 0], [...UNDERSIDE, ...DECK.toReversed()], 2.2, { name: 'deck' }),
    [-1.05, 1.05].map((z) => [
      POSTS.map(([x, y]) => rod(RED, [x, y, z], [x, y + 0.65, z], 0.07, { name: 'railing' })),
      wire(
        RED,
        0.07,
        POSTS.map(([x, y]): Vec3 => [x, y + 0.65, z]),
        { name: 'railing' },
      ),
    ]),
  ),
  way: [stretch(DECK)],
  sockets: { top: { at: [0, 1.3, 0], width: 3 }, inside: { at: [0, 0, 2.2], width: 3 } },
} satisfies Thing;
