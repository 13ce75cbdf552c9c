import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, Thing } from '../model.ts';
import { ball, group, mirrored, ring, type Parts } from '../modelling/index.ts';
import { eyes } from './face.ts';
import { leaf, SKULL, solid, type Form } from './form.ts';
import { muzzle } from './muzzle.ts';
import { GOLD } from './palette.ts';
import { quadruped } from './quadruped.ts';
import type { Traits } from './rig.ts';

interface Canine extends Traits {
  fur: Hex;
  pale: Hex;
  /** Ears and markings, modelled round `SKULL`. */
  head: Parts;
  snout: number;
  /** The height of the body's middle. */
  height: number;
  socks?: Hex;
  iris?: Hex;
  /** The tail and whatever else the body carries, modelled round the body's middle. */
  extras: Parts;
}

export const DOG_BODY: Form = { at: [0, 0, 0], radii: [0.37, 0.38, 0.62] };

export const tongue = (z: number): Part =>
  ball('#ff6f87', [0, -0.68, z + 0.04], [0.15, 0.17, 0.08], { turn: [-35, 0, 0], name: 'tongue' });

export const dogCollar = (paint: Hex): Part[] =>
  group(
    { at: [0, 0.2, 0.47], turn: [32, 0, 0], name: 'collar' },
    ring(paint, [0, 0, 0], 0.3, 0.05),
    ball(GOLD, [0, -0.07, 0.34], [0.06, 0.07, 0.04], { gloss: 1 }),
  );

/** White cheeks that sweep out to points. */
export const ruff = (paint: Hex): Part[] =>
  mirrored(
    ball(paint, [0.42, -0.42, 0.36], [0.62, 0.45, 0.55]),
    leaf(paint, [0.62, -0.38, 0.28], [0.34, 0.75, 0.3], { turn: [0, 12, -98] }),
  );

export function canine({ fur, pale, head, snout, height, socks, iris, extras, ...traits }: Canine): Thing {
  const face = [
    solid(fur, SKULL),
    muzzle(pale, { radii: [0.43, 0.33, snout], noseSize: 0.18 }),
    eyes({ where: [27, 11], size: iris ? 0.145 : 0.17, rim: iris }),
    head,
  ];
  return quadruped({
    fur,
    body: { ...DOG_BODY, at: [0, height, 0] },
    head: { at: [0, height + 0.58, 0.62], size: 0.45, parts: face },
    snout: 0.7 + snout,
    legs: { radius: 0.105, lower: socks, paw: socks ?? pale },
    extras: group(
      { at: [0, height, 0] },
      ball(fur, [0, 0.08, 0.34], [0.34, 0.4, 0.33]),
      ball(pale, [0, 0.02, 0.48], [0.26, 0.31, 0.24], { name: 'chest' }),
      extras,
    ),
    ...traits,
  });
}
