import type { Hex } from '../../screenplay/screenplay.ts';
import type { Thing } from '../model.ts';
import { ball, tube, type Parts } from '../modelling/index.ts';
import { eyes } from './face.ts';
import { flippers, flukes, swimmer } from './fish.ts';
import { solid, type Form } from './form.ts';
import { EYE_WHITE, WHITE } from './palette.ts';
import type { Traits } from './rig.ts';

/** A small, round-headed whale, with `extras` on it. `markings` are laid on its head. */
export function cetacean(hide: Hex, extras: (brow: Form) => Parts, traits: Traits): Thing {
  const brow: Form = { at: [0, 0.8, 0.45], radii: [0.46, 0.46, 0.72] };
  return swimmer({
    bestYaw: 62,
    coat: [hide],
    body: { at: [0, 0.8, 0.15], radii: [0.46, 0.46, 1] },
    parts: [
      solid(hide, brow),
      tube(hide, [
        [0, 0.8, 0.35, 0.455],
        [0, 0.8, -0.25, 0.4],
      ]),
      ball(WHITE, [0, 0.62, 0.4], [0.39, 0.33, 0.72], { name: 'belly' }),
      eyes({ form: brow, where: [48, 2], size: 0.06, rim: EYE_WHITE }),
      flippers(hide, [0.36, 0.6, 0.3], 0.58),
      tube(
        hide,
        [
          [0, 0.8, -0.25, 0.4],
          [0, 0.72, -0.8, 0.22],
          [0, 0.86, -1.25, 0.08],
        ],
        { bone: 'fluke', name: 'tail' },
      ),
      flukes(hide, [0, 0.85, -1.22], 0.6, 50),
      extras(brow),
    ],
    ...traits,
  });
}
