import { beak, bird } from '../../plans/bird.ts';
import { cheeks, eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';

const FEATHERS = '#f7f6fb';

export default bird({
  synonyms: ['turtledove'],
  metres: 0.32,
  habitat: 'park',
  bestYaw: 55,
  plumage: FEATHERS,
  body: { at: [0, 0.62, 0], radii: [0.38, 0.38, 0.56] },
  head: {
    at: [0, 1.1, 0.36],
    size: 0.28,
    parts: [
      solid(FEATHERS, SKULL),
      eyes({ where: [36, 10], size: 0.2 }),
      beak('#f59a8a', 0.55, 0.2),
      cheeks(FEATHERS, SKULL, [56, -14]),
    ],
  },
  wings: { paint: '#e4e6f4', length: 0.95, sweep: 72 },
  legs: { paint: '#f08a8a' },
  extras: [-20, 0, 20].map((fan) =>
    leaf(FEATHERS, [0, 0.6, -0.38], [0.22, 0.72, 0.08], { turn: [-78, fan, 0], bone: 'tail' }),
  ),
});
