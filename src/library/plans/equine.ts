import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part } from '../model.ts';
import { group, repeat, tube, type Parts } from '../modelling/index.ts';
import { leaf, type Form } from './form.ts';
import type { Quadruped } from './quadruped.ts';
import { jointed } from './rig.ts';

export const HORSE_BODY: Form = { at: [0, 1.04, 0], radii: [0.45, 0.47, 0.78] };

/** Locks of hair down the neck, taking each paint in turn. */
export const mane = (...paints: Hex[]): Part[] =>
  repeat(6, (index) =>
    group(
      { at: [0, 2.22 - index * 0.14, 0.62 - index * 0.068], bone: 'neck', name: 'mane' },
      tube(
        paints[index % paints.length]!,
        [
          [0, 0, 0, 0.15],
          [0, -0.02, -0.17, 0.145],
          [0, -0.2, -0.3, 0.04],
        ],
        { scale: [1.2, 1, 1] },
      ),
    ),
  );

export const forelock = (paint: Hex): Part =>
  tube(
    paint,
    [
      [0, 0.85, -0.4, 0.3],
      [0, 0.98, 0.2, 0.33],
      [0.08, 0.7, 0.78, 0.1],
    ],
    { name: 'mane' },
  );

export const flowingTail = (paint: Paint): Part[] =>
  jointed(paint, [
    [0, 1.28, -0.66, 0.06],
    [0, 1.38, -0.92, 0.12],
    [0, 1.14, -1.14, 0.19],
    [0, 0.78, -1.14, 0.16],
    [0, 0.48, -1.22, 0.03],
  ]);

/** Thin, and hanging from `root` to a tuft. */
export function tuftedTail(fur: Hex, tuft: Hex, [x, y, z]: Vec3): Part[] {
  return [
    tube(
      fur,
      [
        [x, y, z, 0.05],
        [x, y - 0.04, z - 0.2, 0.038],
        [x, y - 0.36, z - 0.28, 0.035],
      ],
      { bone: 'tail' },
    ),
    leaf(tuft, [x, y - 0.33, z - 0.28], [0.085, 0.28, 0.085], {
      turn: [185, 0, 0],
      bone: 'tailTip',
      name: 'tail',
    }),
  ];
}

/** The build that horses share. */
export const horseBuild = (
  fur: Hex,
  ...head: Parts[]
): Pick<Quadruped, 'fur' | 'body' | 'head' | 'neck' | 'snout' | 'bestYaw'> => ({
  fur,
  body: HORSE_BODY,
  head: { at: [0, 1.98, 0.88], size: 0.41, parts: head },
  neck: 0.255,
  snout: 1.8,
  bestYaw: 58,
});
