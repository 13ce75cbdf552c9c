import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { PINE, WOOD } from '../../plans/props/palette.ts';
import { row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['park bench'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.8,
  habitat: 'park',
  riderAction: 'sit',
  coat: [WOOD],
  parts: parts(
    row(3, 0.26, (z) => box(WOOD, [0, 0.66, z], [2.6, 0.09, 0.22], { name: 'seat' })),
    repeat(3, (slat) =>
      box(WOOD, [0, 0.92 + slat * 0.25, -0.42 - slat * 0.05], [2.6, 0.19, 0.08], {
        turn: [-11, 0, 0],
        name: 'back',
      }),
    ),
    mirrored(
      group(
        { at: [1.12, 0, 0], gloss: 0.6, name: 'frame' },
        wire(PINE, 0.055, [
          [0, 0.05, -0.52],
          [0, 0.6, -0.42],
          [0, 1.5, -0.6],
        ]),
        wire(PINE, 0.055, [
          [0, 0.05, 0.44],
          [0, 0.55, 0.38],
          [0, 0.92, 0.38],
          [0, 1.02, 0.1],
          [0, 1, -0.48],
        ]),
        rod(PINE, [0, 0.58, -0.42], [0, 0.58, 0.38], 0.05),
      ),
    ),
  ),
  sockets: { seat: { at: [0, 0.71, 0], width: 1.1 }, top: { at: [0, 0.71, 0.05], width: 1.4 } },
} satisfies Thing;
