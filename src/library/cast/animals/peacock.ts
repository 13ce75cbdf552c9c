import { ball, group, repeat, tube } from '../../modelling/index.ts';
import { beak, bird } from '../../plans/bird.ts';
import { drawnIn, withPoses } from '../../plans/curling.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { EYE_WHITE, GOLD } from '../../plans/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';

const BLUE = '#1f66e8';
const plume = [
  ball(['#1450b8', '#14c9c0'], [0, 0.74, 0], [0.24, 0.74, 0.035]),
  ball(GOLD, [0, 1.14, 0], [0.16, 0.2, 0.055]),
  ball('#1f3fc4', [0, 1.12, 0], [0.075, 0.095, 0.075]),
];

const peacock = bird({
  metres: 1.5,
  affords: ['earthbound'],
  habitat: 'park',
  posedBy: {
    open: 'flap spread_its_wings fan fan_out spread display show show_off unfurl raise',
    shut: 'fold lower',
  },
  bestYaw: 18,
  plumage: BLUE,
  body: { at: [0, 0.66, 0], radii: [0.32, 0.34, 0.42] },
  head: {
    at: [0, 1.36, 0.3],
    size: 0.22,
    parts: [
      solid(BLUE, SKULL),
      eyes({ where: [34, 10], size: 0.2, rim: EYE_WHITE }),
      beak(GOLD, 0.75, 0.27),
      [-24, 0, 24].map((roll) =>
        tube(
          '#2fd9d0',
          [
            [0, 0.8, 0, 0.04],
            [0, 1.5, 0, 0.05],
            [0, 1.75, 0, 0.15],
          ],
          { turn: [0, 0, roll], name: 'crest' },
        ),
      ),
    ],
  },
  neck: tube(BLUE, [
    [0, 0.75, 0.2, 0.22],
    [0, 1.05, 0.29, 0.13],
    [0, 1.3, 0.29, 0.12],
  ]),
  wings: { paint: '#1fa89c', length: 0.52 },
  legs: { paint: '#b5966b' },
  extras: [
    repeat(9, (index) =>
      group(
        { at: [0, 0.68, -0.34 - (index % 2) * 0.03], turn: [-10, 0, index * 22 - 88], bone: 'tail' },
        plume,
      ),
    ),
    [-8, 8].map((yaw) =>
      group({ at: [0, 0.7, -0.25], turn: [-108, yaw, yaw * 4], scale: [1, 0.85, 2], bone: 'train' }, plume),
    ),
  ],
});

export default withPoses(
  peacock,
  drawnIn('shut', 'tail'),
  shownIn('shut', 'train', { pivot: [0, 0.7, -0.25], parent: 'body' }),
);
