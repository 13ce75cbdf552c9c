import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, Thing } from '../model.ts';
import { ball, cone, mirrored, parts, tube } from '../modelling/index.ts';
import { roundEars } from './ears.ts';
import { eyes } from './face.ts';
import { SKULL, solid } from './form.ts';
import { muzzle } from './muzzle.ts';
import { CREAM } from './palette.ts';
import { quadruped } from './quadruped.ts';
import type { Traits } from './rig.ts';

export const bearFace = (fur: Hex, pale: Hex): Part[] =>
  parts(
    solid(fur, SKULL),
    muzzle(pale, { radii: [0.48, 0.38, 0.5], noseSize: 0.2 }),
    eyes({ where: [27, 11], size: 0.15 }),
    roundEars(fur, pale),
  );

export const ursine = (traits: Traits, fur: Hex, pale: Hex): Thing =>
  quadruped({
    fur,
    body: { at: [0, 0.86, 0], radii: [0.56, 0.56, 0.76] },
    hide: tube(fur, [
      [0, 0.92, 0.28, 0.56],
      [0, 0.84, -0.28, 0.55],
    ]),
    head: { at: [0, 1.26, 0.84], size: 0.5, parts: bearFace(fur, pale) },
    legs: { radius: 0.19 },
    extras: [
      ball(fur, [0, 1, -0.83], 0.13, { bone: 'tail' }),
      mirrored(
        [-0.09, 0, 0.09].map((x) =>
          cone(CREAM, [0.314 + x, 0.1, 0.68], 0.035, 0.1, {
            turn: [105, 0, 0],
            bone: 'forearmL',
            name: 'claw',
          }),
        ),
      ),
    ],
    ...traits,
  });
