import { ball, mirrored } from '../../modelling/index.ts';
import { critter } from '../../plans/critter.ts';
import { leaf } from '../../plans/form.ts';
import { simianFace } from '../../plans/simian.ts';

const FUR = '#d9692a';

export default critter({
  metres: 1.4,
  habitat: 'forest',
  fur: FUR,
  paws: '#8a6a62',
  foot: 1.9,
  armLength: 1.05,
  body: { at: [0, 0.8, 0], radii: [0.54, 0.55, 0.46] },
  headSize: 0.46,
  head: [
    simianFace(FUR, '#c9a08c'),
    mirrored(ball('#8a6a62', [0.82, -0.05, 0.35], [0.42, 0.72, 0.25], { name: 'cheek' })),
    [-25, 0, 25].map((roll) =>
      leaf(FUR, [0, 0.75, 0], [0.2, 0.55, 0.2], { turn: [0, 0, roll], name: 'tuft' }),
    ),
  ],
});
