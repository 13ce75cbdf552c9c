import { beak, bird } from '../../plans/bird.ts';
import { cheeks, eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid } from '../../plans/form.ts';

const YELLOW = '#ffd83d';

export default bird({
  synonyms: ['duckling', 'ducky'],
  metres: 0.5,
  affords: ['earthbound'],
  habitat: 'lake',
  bestYaw: 50,
  plumage: YELLOW,
  body: { at: [0, 0.56, 0], radii: [0.45, 0.38, 0.58] },
  head: {
    at: [0, 1.14, 0.3],
    size: 0.37,
    parts: [
      solid(YELLOW, SKULL),
      eyes({ where: [33, 14], size: 0.18 }),
      beak('#ff7f24', 0.68, 0.28, -0.08, 0.6),
      cheeks(YELLOW, SKULL, [54, -12]),
    ],
  },
  wings: { paint: '#ffc526', length: 0.62, sweep: 68 },
  legs: { paint: '#ff7f24', webbed: true },
  extras: leaf(YELLOW, [0, 0.58, -0.36], [0.24, 0.52, 0.18], { turn: [-48, 0, 0], bone: 'tail' }),
});
