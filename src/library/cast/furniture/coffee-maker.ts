import type { Thing } from '../../model.ts';
import { box, cylinder, group, lathe, parts, rod, swing } from '../../modelling/index.ts';
import { running, steam } from '../../plans/props/moving.ts';
import { COCOA, INK, LIME, RED, STEEL } from '../../plans/props/palette.ts';
import { disc, row, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['coffee machine', 'coffeemaker', 'espresso machine'],
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'kitchen',
  affords: ['drinkable'],
  bestYaw: 25,
  coat: [RED],
  parts: parts(
    box(RED, [0, 0.1, 0], [1.2, 0.2, 1.4]),
    box(RED, [0, 0.95, -0.5], [1.2, 1.7, 0.42], { gloss: 0.7 }),
    box(RED, [0, 1.68, 0], [1.2, 0.5, 1.35], { round: 0.12, gloss: 0.7 }),
    row(3, 0.24, (x, index) =>
      disc(index ? STEEL : LIME, [x, 1.68, 0.68], 0.07, 0.05, { glow: 0.4, name: 'button' }),
    ),
    cylinder(STEEL, [0, 1.33, 0.2], [0.16, 0.36], 0.22, { name: 'filter' }),
    group(
      { at: [0, 0.2, 0.2], gloss: 1, name: 'pot' },
      lathe(
        COCOA,
        [0, 0, 0],
        [
          [0, 0],
          [0.38, 0],
          [0.48, 0.2],
          [0.45, 0.45],
        ],
      ),
      cylinder('#cfe9f7', [0, 0.6, 0], [0.45, 0.3], 0.3),
      cylinder(INK, [0, 0.8, 0], 0.32, 0.12),
      wire(INK, 0.055, [
        [0.3, 0.78, 0.1],
        [0.72, 0.72, 0.24],
        [0.7, 0.25, 0.24],
      ]),
    ),
    group(
      { bone: 'brew' },
      rod(COCOA, [0, 1, 0.2], [0, 1.25, 0.2], 0.05),
      steam([-0.25, 1.9, 0], 0.8),
      steam([0.2, 1.9, 0], 0.6),
    ),
  ),
  ...running([0, 1.3, 0.1], 1, swing('brew', 'stretch', 0.06)),
  sockets: {
    inside: { at: [0, 0.2, 0.3], width: 0.8 },
    spout: { at: [0, 1.22, 0.2] },
  },
} satisfies Thing;
