import type { Thing, Vec2 } from '../../model.ts';
import { ball, box, cylinder, group, rod } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GOLD, INK, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { flat, row, tile } from '../../plans/props/solids.ts';

const CASE: Vec2[] = [
  [-0.9, 0.4],
  ...curved([-0.9, -0.6], [-0.9, -1.5], [0.05, -1.5], [0.15, -0.55], [0.9, -0.4], [0.9, 0.1]),
  [0.9, 0.4],
];

export default {
  synonyms: ['grand piano'],
  category: 'furniture',
  plan: 'prop',
  metres: 2.2,
  affords: ['breakable', 'musical'],
  habitat: 'room',
  bestYaw: -22,
  coat: [INK],
  parts: group(
    { gloss: 0.9 },
    flat(INK, [0, 1.02, 0], CASE, 0.44, { bevel: 0.03 }),
    flat(GOLD, [0, 1.24, -0.04], CASE, 0.03, { scale: [0.9, 0.9, 1], name: 'strings' }),
    group(
      { at: [-0.9, 1.28, 0], turn: [0, 0, 42], bone: 'lid' },
      flat(INK, [0.9, 0, 0], CASE, 0.06, { bevel: 0.02, name: 'lid' }),
      flat(GOLD, [0.9, -0.04, -0.04], CASE, 0.02, { scale: [0.9, 0.9, 1], glow: 0.3, name: 'lid' }),
    ),
    rod(GOLD, [0.78, 1.24, 0], [0.3, 2.33, 0], 0.03, { bone: 'prop' }),
    box(INK, [0, 1.07, 0.68], [1.84, 0.16, 0.58], { turn: [20, 0, 0], bone: 'fallboard' }),
    box(INK, [0, 0.85, 0.62], [1.86, 0.16, 0.55]),
    group(
      { at: [0, 0.99, 0.66], turn: [20, 0, 0], name: 'keys' },
      row(14, 0.122, (x, key) => [
        tile(WHITE, [x, 0, 0], [0.11, 0.09, 0.48], { glow: 0.2 }),
        key % 7 === 2 || key % 7 === 6 ? [] : tile(INK, [x + 0.06, 0.06, -0.09], [0.075, 0.07, 0.29]),
      ]),
    ),
    [
      [-0.75, 0.5],
      [0.75, 0.5],
      [-0.4, -1.2],
    ].map(([x, z]) => [
      cylinder(INK, [x!, 0.45, z!], [0.06, 0.12], 0.75, { name: 'leg' }),
      ball(GOLD, [x!, 0.07, z!], 0.075),
    ]),
    tile(INK, [0, 0.5, 0.35], [0.2, 0.62, 0.06]),
    row(3, 0.11, (x) => tile(GOLD, [x, 0.2, 0.44], [0.06, 0.04, 0.2], { name: 'pedal' })),
  ),
  ...rigged(
    posedIn('shut', 'lid', [-0.9, 1.28, 0], { roll: -42 }),
    hiddenIn('shut', 'prop', [0.78, 1.24, 0]),
    shownIn('shut', 'fallboard', [0, 1.15, 0.4]),
  ),
  sockets: { top: { at: [0.3, 1.26, 0.2], width: 0.7 }, inside: { at: [0.1, 1.05, -0.1], width: 0.8 } },
} satisfies Thing;
