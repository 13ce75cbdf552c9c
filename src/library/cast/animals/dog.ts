import { canine, DOG_BODY, dogCollar, tongue } from '../../plans/canine.ts';
import { floppyEars } from '../../plans/ears.ts';
import { patch, SKULL, stroke } from '../../plans/form.ts';
import { RED } from '../../plans/palette.ts';
import { jointed } from '../../plans/rig.ts';

const FUR = '#e0a35c';
const EARS = '#8f5429';

export default canine({
  synonyms: ['puppy', 'pup', 'doggy', 'doggie', 'hound', 'pooch', 'mutt'],
  metres: 0.9,
  habitat: 'park',

  fur: FUR,
  pale: '#fff3de',
  coat: [FUR, EARS],
  height: 0.7,
  snout: 0.56,
  head: [floppyEars(EARS), tongue(1.08), stroke('#fff3de', SKULL, [0, 0, 0.16], [0, 30, 0.1], [0, 58, 0.13])],
  extras: [
    dogCollar(RED),
    patch(EARS, DOG_BODY, [-130, 55], 0.6),
    jointed(FUR, [
      [0, 0.14, -0.52, 0.085],
      [0, 0.32, -0.72, 0.08],
      [0, 0.62, -0.74, 0.04],
    ]),
  ],
});
