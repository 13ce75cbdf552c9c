import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import { isOn } from '../anatomy/body.ts';
import { alwaysMoving, grown, without } from '../anatomy/surgery.ts';
import { ball, cone, group, swing, tube, type Parts } from '../modelling/index.ts';
import { leaf } from '../plans/form.ts';
import { blend, CHARCOAL, WHITE } from '../plans/palette.ts';
import { jointed } from '../plans/rig.ts';
import { frameOf, type Graft } from './graft.ts';

/** `make` models a tail that leaves the origin along -z, in trunk radii. It takes the place of the body's own. */
export const tail =
  (usual: Hex | 'hide', make: (paint: Hex) => Parts): Graft =>
  (thing, color) => {
    const { isLevel, backAt, girth, size, bone, hide } = frameOf(thing);
    const paint = color ?? (usual === 'hide' ? hide : usual);
    const at = isLevel ? girth.pointAt(0, 0.07, -size * 0.2) : backAt(0.22);
    // Behind an upright body it swings to one side, to show from the front.
    const turn: Vec3 = isLevel ? [0, 0, 0] : [-28, 40, 0];
    const docked = thing.plan === 'fish' ? thing : without(thing, isOn('tail', 'tailTip'));
    const parts = group(
      { at, turn, scale: size * (isLevel ? 1 : 1.15), name: 'tail', bone: 'tail' },
      make(paint),
    );
    const tailed = grown(docked, parts, { tail: bone, tailTip: 'tail' });
    return thing.bones?.body ? tailed : alwaysMoving(tailed, swing('tail', 'yaw', 12, { rate: 2 }));
  };

const tip = (...items: Parts[]): Parts => group({ bone: 'tailTip' }, items);

/** A rooster's arching plumes. */
export const sickles = tail('#1f6b5a', (paint) =>
  [2.4, 2, 1.6, 1.2, 0.8].map((rise, plume) =>
    tube([paint, '#d9482b', paint, '#f0a030', paint][plume] as Hex, [
      [0, 0, 0.1, 0.14],
      [0, rise * 0.8, -0.45, 0.24],
      [0, rise, -1.3, 0.24],
      [0, rise * 0.55, -1.5 - rise * 0.35, 0.15],
      [0, rise * 0.4 - 0.7, -1.5 - rise * 0.4, 0.02],
    ]),
  ),
);

export const TAILS = {
  tail: tail('hide', (paint) =>
    jointed(paint, [
      [0, 0, 0.2, 0.2],
      [0, -0.15, -0.7, 0.18],
      [0, 0.3, -1.45, 0.17],
      [0, 1.2, -1.6, 0.16],
      [0, 1.7, -2.1, 0.14],
    ]),
  ),
  'bushy tail': tail('#e8772e', (paint) => [
    jointed(paint, [
      [0, 0, 0.2, 0.2],
      [0, 0.1, -0.6, 0.42],
      [0, 0.6, -1.25, 0.58],
      [0, 1.2, -1.55, 0.46],
    ]),
    tip(leaf(WHITE, [0, 1.15, -1.52], [0.47, 1, 0.47], { turn: [-25, 0, 0] })),
  ]),
  'lizard tail': tail('#4fa84f', (paint) => [
    jointed(paint, [
      [0, 0, 0.2, 0.55],
      [0, -0.3, -0.8, 0.44],
      [0, -0.55, -1.7, 0.3],
      [0, -0.4, -2.5, 0.17],
      [0, 0.1, -3.1, 0.03],
    ]),
    [
      [0.3, -0.35],
      [0.02, -1],
      [-0.25, -1.6],
    ].map(([y, z]) => cone(blend(paint, CHARCOAL, 0.4), [0, y!, z!], 0.2, 0.45, { turn: [-20, 0, 0] })),
  ]),
  'fish tail': tail('#22c9b5', (paint) => [
    jointed(paint, [
      [0, 0, 0.2, 0.6],
      [0, -0.1, -0.8, 0.45],
      [0, 0.2, -1.7, 0.17],
    ]),
    tip(
      [-40, -125].map((pitch) =>
        leaf(blend(paint, WHITE, 0.35), [0, 0.2, -1.65], [0.1, 1.4, 0.42], { turn: [pitch, 0, 0] }),
      ),
    ),
  ]),
  'feathered tail': tail('#ff7fa8', (paint) =>
    [-50, -25, 0, 25, 50].map((roll, index) =>
      leaf(blend(paint, WHITE, (index % 2) * 0.35), [0, 0, 0], [0.36, 2.1, 0.16], { turn: [-48, 0, roll] }),
    ),
  ),
  'scorpion tail': tail('#b5402f', (paint) => [
    [
      [0, 0],
      [0.15, -0.6],
      [0.65, -1.05],
      [1.3, -1.25],
      [1.95, -1.1],
      [2.4, -0.65],
    ].map(([y, z]) => ball(paint, [0, y!, z!], 0.38, { gloss: 0.7 })),
    cone(CHARCOAL, [0, 2.45, -0.45], 0.22, 0.9, { turn: [105, 0, 0] }),
  ]),
} satisfies Record<string, Graft>;
