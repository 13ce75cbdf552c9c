import { ball, tube } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { RED, WHITE } from '../../plans/palette.ts';

export default bird({
  synonyms: ['gull', 'albatross'],
  metres: 0.55,
  habitat: 'beach',
  bestYaw: 58,
  plumage: WHITE,
  body: { at: [0, 0.75, 0], radii: [0.35, 0.35, 0.58] },
  head: {
    at: [0, 1.26, 0.38],
    size: 0.29,
    parts: [
      solid(WHITE, SKULL),
      eyes({ where: [38, 12], size: 0.18 }),
      beak('#ffc52e', 1.25, 0.26, 0.16),
      ball(RED, [0, -0.34, 1.62], 0.09),
    ],
  },
  neck: tube(WHITE, [
    [0, 0.85, 0.28, 0.27],
    [0, 1.15, 0.36, 0.22],
  ]),
  wings: { paint: '#a3aec4', tips: '#4a4f66', length: 1.1, sweep: 78 },
  legs: { paint: '#ffab2e', webbed: true },
  extras: tailFan([WHITE, WHITE, WHITE], [0, 0.76, -0.42], 0.5, -84),
});
