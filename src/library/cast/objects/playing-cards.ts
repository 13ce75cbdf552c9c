import type { Thing, Vec2 } from '../../model.ts';
import { box, group, slab } from '../../modelling/index.ts';
import { curved, symmetric } from '../../plans/props/outlines.ts';
import { INK, RED, STONE, WHITE } from '../../plans/props/palette.ts';
import { points } from '../../scenery/blocks.ts';

const LOBES: Vec2[] = curved(...points(0, -1, 0.9, 0, 1.1, 0.7, 0.45, 1.1, 0, 0.5));
const HEART = symmetric(LOBES);
const DIAMOND = points(0, -1.1, 0.8, 0, 0, 1.1, -0.8, 0);
const SPADE = symmetric([
  ...points(0.35, -1.1, 0.08, -0.5),
  ...curved(...points(0.1, -0.4, 0.6, -0.8, 1.1, -0.3, 0.8, 0.3, 0, 1.1)),
]);
const ACE = symmetric(points(0, -0.4, 0.3, -0.4, 0.45, -1, 0.8, -1, 0.18, 1));

const HAND = [
  [INK, SPADE],
  [RED, DIAMOND],
  [INK, SPADE],
  [RED, HEART],
] as const;

export default {
  synonyms: ['playing card', 'cards', 'deck of cards', 'pack of cards', 'hand of cards'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'room',
  bestYaw: 8,
  flat: true,
  parts: HAND.flatMap(([paint, suit], index) =>
    group(
      { at: [0, 0, index * 0.06], turn: [0, 0, 33 - index * 22], name: 'card' },
      box(STONE, [0, 1, -0.01], [1.24, 1.74, 0.03]),
      box(WHITE, [0, 1, 0], [1.2, 1.7, 0.04]),
      slab(paint, [0, 1, 0.02], suit, 0.02, { scale: [0.3, 0.3, 1] }),
      [0, 180].map((roll) =>
        group(
          { at: [0, 1, 0.02], turn: [0, 0, roll] },
          slab(paint, [-0.42, 0.66, 0], ACE, 0.02, {
            scale: [0.13, 0.12, 1],
            holes: [points(-0.2, -0.15, 0.2, -0.15, 0, 0.55)],
          }),
          slab(paint, [-0.42, 0.39, 0], suit, 0.02, { scale: [0.1, 0.1, 1] }),
        ),
      ),
    ),
  ),
  sockets: { grip: { at: [0, 0.25, 0] } },
} satisfies Thing;
