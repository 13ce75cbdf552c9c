import { ball, tube } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { CHARCOAL, WHITE } from '../../plans/palette.ts';

const GREY = '#98a1bd';
const DARK = '#5f6887';

export default bird({
  metres: 0.32,
  habitat: 'park',
  bestYaw: 55,
  plumage: GREY,
  body: { at: [0, 0.6, 0], radii: [0.4, 0.4, 0.56] },
  head: {
    at: [0, 1.2, 0.38],
    size: 0.26,
    parts: [
      solid(DARK, SKULL),
      eyes({ where: [40, 10], size: 0.17, rim: '#ff9d3d' }),
      beak(CHARCOAL, 0.6, 0.2),
      ball(WHITE, [0, 0.05, 0.98], [0.18, 0.13, 0.18]),
    ],
  },
  neck: tube(
    ['#9b5fc9', '#2fbf9a'],
    [
      [0, 0.78, 0.27, 0.31],
      [0, 1.05, 0.36, 0.21],
    ],
    { gloss: 0.9 },
  ),
  wings: { paint: '#bcc3d9', tips: '#454b66', length: 0.88, sweep: 72 },
  legs: { paint: '#f0707a' },
  extras: tailFan([DARK, DARK, DARK], [0, 0.6, -0.4], 0.62, -88, 13),
});
