import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, parts, revolve, rod, tube } from '../../modelling/index.ts';
import { pennant } from '../../plans/props/architecture.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GOLD, LAMPLIGHT, PINK, PURPLE, RED, SKY, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { alternate, puck } from '../../plans/props/solids.ts';

const pony = (paint: Hex): Part[] =>
  group(
    { name: 'horse', gloss: 0.6 },
    rod(paint, [-0.16, 0, 0], [0.14, 0, 0], 0.12),
    tube(paint, [
      [0.16, 0.02, 0, 0.09],
      [0.25, 0.25, 0, 0.075],
      [0.39, 0.19, 0, 0.055],
    ]),
    [-1, 1].map((end) => rod(paint, [end * 0.16, -0.05, 0], [end * 0.28, -0.28, 0], 0.04)),
    tube(GOLD, [
      [-0.26, 0.05, 0, 0.04],
      [-0.38, -0.1, 0, 0.03],
    ]),
  );

export default {
  synonyms: ['merry-go-round', 'merry go round'],
  category: 'building',
  plan: 'prop',
  metres: 10,
  habitat: 'park',
  coat: [RED],
  parts: parts(
    puck(PURPLE, [0, 0.1, 0], 1.3, 0.2, { name: 'platform' }),
    group(
      { bone: 'ride' },
      cylinder(LAMPLIGHT, [0, 0.85, 0], 0.22, 1.4, { glow: 0.7 }),
      around(12, (gore) => [
        lathe(
          alternate(gore, RED, WHITE),
          [0, 1.55, 0],
          [[0, 0], ...curved([1.35, 0], [0.55, 0.28], [0, 0.75])],
          { arc: 30, name: 'canopy' },
        ),
        ball(alternate(gore, RED, WHITE), [0, 1.52, 1.28], [0.33, 0.15, 0.06], { name: 'canopy' }),
      ]),
      around(5, (index) => [
        cylinder(GOLD, [0, 0.85, 0.95], 0.025, 1.4, { sides: 6, name: 'pole' }),
        group({ at: [0, 0.65 + (index % 2) * 0.15, 0.95] }, pony(alternate(index, WHITE, PINK, SKY))),
      ]),
    ),
    pennant(YELLOW, [0, 2.25, 0], 0.4),
  ),
  ...moving([0, 0, 0], 8, revolve('ride', 'yaw')),
} satisfies Thing;
