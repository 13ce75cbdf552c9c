import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { ball, group, mirrored, parts, tube } from '../modelling/index.ts';
import { eyes } from './face.ts';
import { SKULL, solid } from './form.ts';
import { buckTeeth, muzzle, whiskers } from './muzzle.ts';

export const rodentFace = (fur: Hex, pale: Hex, nose: Hex = '#6b3a35'): Part[] =>
  parts(
    solid(fur, SKULL),
    mirrored(ball(pale, [0.48, -0.42, 0.42], [0.54, 0.43, 0.48], { name: 'cheek' })),
    muzzle(pale, { radii: [0.34, 0.27, 0.36], nose, noseSize: 0.11 }),
    eyes({ where: [29, 11], size: 0.18 }),
  );

/** The face of a mouse or a rat, which tapers to a nose `length` in front of the head's middle. */
export const pointedFace = (fur: Hex, length: number): Part[] =>
  parts(
    solid(fur, SKULL),
    tube(fur, [
      [0, -0.25, 0.5, 0.52],
      [0, -0.26, length, 0.16],
    ]),
    ball('#ff7d9c', [0, -0.22, length + 0.16], 0.14, { name: 'nose' }),
    group({ at: [0, 0.06, length - 1.2] }, buckTeeth()),
    whiskers(),
    eyes({ where: [28, 12] }),
  );
