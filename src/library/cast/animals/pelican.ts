import { tube } from '../../modelling/index.ts';
import { bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';
import { WHITE } from '../../plans/palette.ts';

export default bird({
  metres: 1.3,
  habitat: 'harbour',
  bestYaw: 66,
  plumage: WHITE,
  body: { at: [0, 0.66, 0], radii: [0.44, 0.42, 0.62] },
  head: {
    at: [0, 1.58, 0.3],
    size: 0.27,
    parts: [
      solid(WHITE, SKULL),
      eyes({ where: [46, 18], size: 0.2 }),
      tube(
        '#ff9d2e',
        [
          [0, -0.05, 0.7, 0.36],
          [0, -0.2, 2.4, 0.24],
          [0, -0.32, 3.4, 0.15],
          [0, -0.6, 3.55, 0.06],
        ],
        { name: 'beak' },
      ),
      tube(
        '#ffd25e',
        [
          [0, -0.55, 0.6, 0.4],
          [0, -0.9, 1.5, 0.72],
          [0, -0.66, 2.4, 0.46],
          [0, -0.46, 3.2, 0.1],
        ],
        { scale: [0.7, 1, 1], bone: 'jaw', name: 'beak' },
      ),
      leaf('#ffe9a8', [0, 0.6, -0.4], [0.3, 0.9, 0.3], { turn: [-70, 0, 0], name: 'crest' }),
    ],
  },
  neck: tube(WHITE, [
    [0, 0.8, 0.36, 0.26],
    [0, 1.15, 0.24, 0.16],
    [0, 1.5, 0.24, 0.16],
  ]),
  wings: { paint: '#e4e6f4', tips: '#5f6887', length: 1, sweep: 72 },
  legs: { paint: '#ff9d2e', radius: 0.045, webbed: true },
  extras: tailFan([WHITE, WHITE, WHITE], [0, 0.7, -0.48], 0.4, -75),
});
