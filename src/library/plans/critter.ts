import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import type { Parts } from '../modelling/index.ts';
import { biped } from './biped.ts';
import { patch, solid, type Form } from './form.ts';
import type { Traits } from './rig.ts';

interface Critter extends Traits {
  fur: Hex;
  belly?: Hex;
  limbs?: Hex;
  paws?: Hex;
  /** Modelled round `SKULL`. */
  head: Parts;
  headSize?: number;
  body?: Form;
  armLength?: number;
  /** The feet's length, in leg radii. */
  foot?: number;
  extras?: Parts;
}

const TUMMY: Form = { at: [0, 0.72, 0], radii: [0.46, 0.52, 0.42] };

/** A furry animal that stands upright, so that it can wear clothes and hold a guitar. */
export function critter({
  fur,
  belly,
  limbs = fur,
  paws = limbs,
  head,
  headSize = 0.52,
  body = TUMMY,
  armLength = 0.52,
  foot,
  extras = [],
  ...traits
}: Critter): Thing {
  const [wide, tall] = body.radii;
  const middle = body.at[1];
  return biped({
    category: 'animal',
    coat: [fur],
    head: { at: [0, middle + tall + headSize * 0.58, 0.05], size: headSize, parts: head },
    shoulder: [wide * 0.74, middle + tall * 0.56, 0.03],
    hip: [wide * 0.5, middle - tall * 0.55],
    girth: wide,
    arms: { paints: [limbs, limbs, paws], length: armLength, radius: wide * 0.26 },
    legs: { paints: [limbs, limbs, paws], radius: wide * 0.33, foot },
    body: [solid(fur, body), belly ? patch(belly, body, [0, -4], [0.66, 0.7]) : [], extras],
    ...traits,
  });
}
