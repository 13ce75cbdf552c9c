import type { Part, Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { doorHinge } from '../../plans/props/doors.ts';
import { hollowBox } from '../../plans/props/furnishing.ts';
import { BLUE, GLOSSY, NAVY, SLATE, STEEL } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

const door = (x: number, bone?: string): Part[] =>
  group(
    { at: [x, 0, 0.42], bone, name: 'door' },
    box(BLUE, [0, 1.25, 0], [0.76, 2.3, 0.06], GLOSSY),
    row(3, 0.13, (y) => tile(NAVY, [0, 2.05 + y, 0.03], [0.46, 0.05, 0.03])),
    tile(STEEL, [0.26, 1.25, 0.05], [0.08, 0.3, 0.06]),
  );

export default {
  synonyms: ['school locker', 'gym locker'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.9,
  habitat: 'gym',
  coat: [BLUE],
  parts: parts(
    hollowBox(
      NAVY,
      SLATE,
      [0, 1.25, 0],
      [2.55, 2.5, 0.75],
      [
        [-0.34, -1.1],
        [0.34, 1.1],
      ],
    ),
    door(-0.82),
    door(0, 'door'),
    door(0.82),
    tile(STEEL, [0, 1.1, 0], [0.7, 0.05, 0.7], { name: 'shelf' }),
  ),
  ...doorHinge([0, 0, 0.45], 0.76),
  sockets: { inside: { at: [0, 1.13, 0.1], width: 0.65 }, top: { at: [0, 2.5, 0], width: 2 } },
} satisfies Thing;
