import { mirrored, tube } from '../../modelling/index.ts';
import { pointedEars } from '../../plans/ears.ts';
import { leaf, patch } from '../../plans/form.ts';
import { longFace } from '../../plans/muzzle.ts';
import { PINK } from '../../plans/palette.ts';
import { quadruped } from '../../plans/quadruped.ts';

const FUR = '#f0e6d6';

export default quadruped({
  synonyms: ['billy goat'],
  metres: 1.2,
  habitat: 'farm',
  fur: FUR,
  body: { at: [0, 0.8, 0], radii: [0.36, 0.38, 0.6] },
  head: {
    at: [0, 1.42, 0.66],
    size: 0.35,
    parts: [
      longFace(FUR, '#f2c9bd', 1, 0.54),
      pointedEars('#b5845a', PINK, [0.26, 0.9], 72, 104),
      mirrored(
        tube(
          '#8f7358',
          [
            [0.34, 0.7, 0.1, 0.2],
            [0.42, 1.4, -0.15, 0.16],
            [0.52, 1.7, -0.75, 0.11],
            [0.6, 1.5, -1.25, 0.03],
          ],
          { name: 'horn' },
        ),
      ),
      leaf('#b5845a', [0, -0.8, 0.85], [0.22, 0.85, 0.22], { turn: [175, 0, 0], name: 'beard' }),
    ],
  },
  neck: 0.18,
  snout: 1.4,
  legs: { radius: 0.08, hoof: '#5b4636' },
  extras: [
    patch('#b5845a', { at: [0, 0.8, 0], radii: [0.36, 0.38, 0.6] }, [-140, 55], 0.6),
    leaf(FUR, [0, 0.98, -0.5], [0.08, 0.3, 0.07], { turn: [-35, 0, 0], bone: 'tail' }),
  ],
});
