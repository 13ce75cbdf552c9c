import { mirrored, ring } from '../../modelling/index.ts';
import { SHAMBLE } from '../../motions/manners.ts';
import { eyes } from '../../plans/face.ts';
import { SKULL, sliced } from '../../plans/form.ts';
import { person } from '../../plans/person.ts';

const LINEN = '#ece0c0';
const SHADE = '#c9b88f';

export default person({
  category: 'creature',
  habitat: 'desert',
  natural: 'walk',
  skin: LINEN,
  coat: [LINEN, SHADE],
  outfit: { top: LINEN, legs: LINEN, shoes: SHADE },
  face: [
    sliced([LINEN, SHADE, LINEN, SHADE, '#332a33', '#332a33', LINEN, SHADE, LINEN, SHADE], SKULL),
    eyes({ where: [24, 0], size: 0.13, rim: '#ffe14d' }),
  ],
  head: [
    [0.32, 9],
    [-0.3, -7],
    [0.6, -12],
  ].map(([y, roll]) =>
    ring(LINEN, [0, y!, 0], Math.sqrt(1 - y! ** 2) * 0.98, 0.09, { turn: [0, 0, roll!], name: 'bandage' }),
  ),
  wear: [
    [0.7, 0.86, 1.02].map((y, index) =>
      ring(SHADE, [0, y, 0], 0.335 - index * 0.014, 0.028, {
        turn: [0, 0, index % 2 ? 12 : -10],
        scale: [1, 1, 0.84],
      }),
    ),
    mirrored(
      ring(SHADE, [0.155, 0.44, 0], 0.12, 0.022, { turn: [0, 0, 14], bone: 'legL' }),
      ring(SHADE, [0.155, 0.26, 0], 0.105, 0.022, { turn: [0, 0, -14], bone: 'shinL' }),
      ring(SHADE, [0.42, 0.82, 0.02], 0.085, 0.022, { bone: 'forearmL' }),
      ring(SHADE, [0.35, 0.98, 0], 0.095, 0.022, { turn: [0, 0, 35], bone: 'armL' }),
    ),
  ],
  motions: { walk: SHAMBLE },
});
