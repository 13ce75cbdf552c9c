import { critter } from '../../plans/critter.ts';
import { roundEars } from '../../plans/ears.ts';
import { leaf } from '../../plans/form.ts';
import { buckTeeth } from '../../plans/muzzle.ts';
import { INK } from '../../plans/palette.ts';
import { rodentFace } from '../../plans/rodent.ts';

const FUR = '#b08552';

export default critter({
  synonyms: ['prairie dog', 'gopher', 'marmot'],
  metres: 0.5,
  habitat: 'meadow',
  fur: FUR,
  belly: '#e8c995',
  paws: '#6b4a35',
  armLength: 0.38,
  body: { at: [0, 0.72, 0], radii: [0.46, 0.6, 0.42] },
  headSize: 0.43,
  head: [rodentFace(FUR, '#e8c995', INK), buckTeeth(), roundEars(FUR, '#6b4a35', 0.18, 58)],
  extras: leaf('#6b4a35', [0, 0.35, -0.32], [0.12, 0.5, 0.12], { turn: [-70, 0, 0], bone: 'tail' }),
});
