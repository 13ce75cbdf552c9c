import { Euler, Quaternion, Vector3, type Matrix4 } from 'three';
import type { Aim, Limb } from '../../screenplay/cues.ts';
import { clamp, DEGREE, frameMatrix, mix } from '../maths.ts';
import { weightAt } from './mixer.ts';
import type { Skeleton } from './skeleton.ts';

/** A toy's arms are short, so they stretch as a cartoon's do. */
const STRETCH = { least: 0.6, most: 2.3 };
/** A head goes only part of the way to what it looks at, so that its face is still seen. */
const GLANCE = { share: 0.55, yaw: 32 * DEGREE, pitch: 26 * DEGREE };

const [target, point, joint, hand, along] = Array.from({ length: 5 }, () => new Vector3()) as [
  Vector3,
  Vector3,
  Vector3,
  Vector3,
  Vector3,
];
const [toModel, change, rotation] = [frameMatrix(), frameMatrix(), frameMatrix()];
const euler = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();

/** One limb's aims, and the bones that they move. */
interface Aimed {
  limb: Limb;
  aims: Aim[];
  bones: number[];
  /** The hand and what hangs from it: they are carried along, but neither turned nor stretched. */
  extremity: number[];
}

const BONES: Record<Limb, [root: string, extremity: string]> = {
  head: ['head', ''],
  hand: ['armR', 'handR'],
  'other hand': ['armL', 'handL'],
};

/** Makes `matrix` act about `center`, and not about the origin. */
const about = (matrix: Matrix4, center: Vector3): Matrix4 =>
  matrix.setPosition(point.copy(center).applyMatrix4(matrix).negate().add(center));

/** Bends a solved skeleton so that its head looks at, and its hands reach, what its cues say. */
export class Aiming {
  private readonly limbs: Aimed[];

  constructor(
    private readonly skeleton: Skeleton,
    aims: readonly Aim[],
  ) {
    this.limbs = (Object.keys(BONES) as Limb[])
      .map((limb) => ({
        limb,
        aims: aims.filter((aim) => aim.limb === limb),
        bones: skeleton.chainOf(BONES[limb][0]),
        extremity: skeleton.chainOf(BONES[limb][1]),
      }))
      .filter(({ aims, bones }) => aims.length > 0 && bones.length > 0);
  }

  apply(time: number, placement: Matrix4): void {
    for (let index = 0; index < this.limbs.length; index++) {
      const aimed = this.limbs[index]!;
      const weight = this.findTarget(aimed.aims, time, placement);
      if (weight === 0) continue;
      this.skeleton.jointAt(aimed.bones[0]!, joint);
      if (aimed.limb === 'head') this.look(aimed, weight);
      else this.reach(aimed, weight);
    }
  }

  /** Sets `target` in the model's units, a later aim covering an earlier one, and returns how far it is obeyed. */
  private findTarget(aims: Aim[], time: number, placement: Matrix4): number {
    let total = 0;
    for (let index = 0; index < aims.length; index++) {
      const aim = aims[index]!;
      const weight = weightAt(aim, time, aim.blend);
      if (weight === 0) continue;
      point.fromArray(aim.point);
      if (!aim.own) point.applyMatrix4(toModel.copy(placement).invert());
      else if (aim.own !== true)
        point.applyMatrix4(this.skeleton.joints[Math.max(0, this.skeleton.names.indexOf(aim.own))]!.matrix);
      // One that fades out as the next fades in must not let the limb drop between them.
      total = Math.min(1, total + weight);
      target.lerp(point, weight / total);
    }
    return total;
  }

  private look({ bones }: Aimed, weight: number): void {
    const { x, y, z } = target.sub(joint);
    const yaw = clamp(Math.atan2(x, z) * GLANCE.share, -GLANCE.yaw, GLANCE.yaw);
    const pitch = clamp(-Math.atan2(y, Math.hypot(x, z)) * GLANCE.share, -GLANCE.pitch, GLANCE.pitch);
    about(change.makeRotationFromEuler(euler.set(pitch * weight, yaw * weight, 0)), joint);
    for (const bone of bones) this.skeleton.joints[bone]!.matrix.premultiply(change);
  }

  private reach({ bones, extremity }: Aimed, weight: number): void {
    const { joints } = this.skeleton;
    // A foreleg has no hand, and ends on the ground.
    if (extremity.length > 0) this.skeleton.jointAt(extremity[0]!, hand);
    else this.skeleton.jointAt(bones.at(-1)!, hand, 0.1);
    const length = along.subVectors(hand, joint).length();
    const distance = target
      .lerp(hand, 1 - weight)
      .sub(joint)
      .length();
    const extra = mix(1, clamp(distance / length, STRETCH.least, STRETCH.most), weight) - 1;
    const { x, y, z } = along.normalize();
    // prettier-ignore
    change.set(
      1 + extra * x * x, extra * x * y, extra * x * z, 0,
      extra * y * x, 1 + extra * y * y, extra * y * z, 0,
      extra * z * x, extra * z * y, 1 + extra * z * z, 0,
      0, 0, 0, 1,
    );
    change.premultiply(
      rotation.makeRotationFromQuaternion(turn.setFromUnitVectors(along, target.normalize())),
    );
    about(change, joint);
    rotation.makeTranslation(point.copy(hand).applyMatrix4(change).sub(hand));
    for (const bone of bones) joints[bone]!.matrix.premultiply(extremity.includes(bone) ? rotation : change);
  }
}
