import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part } from '../model.ts';
import { repeat, tube, type Parts } from '../modelling/index.ts';
import { leaf, type Form } from './form.ts';
import type { Quadruped } from './quadruped.ts';
import { jointed } from './rig.ts';

export const HORSE_BODY: Form = { at: [0, 1.08, 0], radii: [0.41, 0.43, 0.76] };

/** Locks of hair down the neck, taking each paint in turn. */
export const mane = (...paints: Hex[]): Part[] =>
  repeat(6, (index) =>
    leaf(
      paints[index % paints.length]!,
      [0, 2.12 - index * 0.135, 0.66 - index * 0.062],
      [0.13, 0.44, 0.15],
      { turn: [-70 - index * 5, 0, index % 2 ? 8 : -8], bone: 'neck', name: 'mane' },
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
    [0, 1.38, -0.9, 0.11],
    [0, 1.14, -1.1, 0.165],
    [0, 0.78, -1.1, 0.14],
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
  head: { at: [0, 1.98, 0.86], size: 0.35, parts: head },
  neck: 0.22,
  snout: 1.8,
  bestYaw: 58,
});
