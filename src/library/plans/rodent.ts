import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { ball, mirrored, parts } from '../modelling/index.ts';
import { eyes } from './face.ts';
import { SKULL, solid } from './form.ts';
import { muzzle } from './muzzle.ts';

export const rodentFace = (fur: Hex, pale: Hex, nose: Hex = '#6b3a35'): Part[] =>
  parts(
    solid(fur, SKULL),
    mirrored(ball(pale, [0.48, -0.42, 0.42], [0.54, 0.43, 0.48], { name: 'cheek' })),
    muzzle(pale, { radii: [0.34, 0.27, 0.36], nose, noseSize: 0.11 }),
    eyes({ where: [29, 11], size: 0.18 }),
  );
