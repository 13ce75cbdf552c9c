import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import { around, mirrored } from '../modelling/index.ts';
import { critter } from './critter.ts';
import { brows } from './face.ts';
import { leaf } from './form.ts';
import type { Traits } from './rig.ts';
import { simianFace } from './simian.ts';

/** A tall, shaggy ape with big feet. */
export const apeman = (fur: Hex, skin: Hex, traits: Traits): Thing =>
  critter({
    category: 'creature',
    fur,
    paws: skin,
    foot: 2.1,
    armLength: 0.9,
    body: { at: [0, 1, 0], radii: [0.6, 0.68, 0.52] },
    headSize: 0.5,
    head: [
      simianFace(fur, skin),
      brows(fur, -2, 0.15),
      [-50, -25, 0, 25, 50].map((roll) => leaf(fur, [0, 0.2, 0], [0.4, 1.2, 0.4], { turn: [0, 0, roll] })),
      mirrored(
        [105, 130].map((roll) => leaf(fur, [0.6, -0.1, 0.1], [0.32, 0.85, 0.32], { turn: [0, 0, -roll] })),
      ),
    ],
    extras: [
      around(8, () => leaf(fur, [0, 1.45, 0.34], [0.2, 0.55, 0.1], { turn: [152, 0, 0], name: 'fur' })),
      around(9, () => leaf(fur, [0, 0.98, 0.47], [0.2, 0.55, 0.1], { turn: [172, 0, 0], name: 'fur' })),
    ],
    ...traits,
  });
