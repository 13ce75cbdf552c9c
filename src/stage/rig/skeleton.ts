import { Euler, Vector3, type Matrix4 } from 'three';
import { boundsOf } from '../../library/measure.ts';
import type { Channel, Model, Motion, Track } from '../../library/model.ts';
import { boneNamesOf } from '../geometry/bake.ts';
import { clamp, DEGREE, frameMatrix } from '../maths.ts';
import { valueAt } from './curve.ts';

export interface Joint {
  /** From the model at rest to the model as posed. */
  readonly matrix: Matrix4;
  glow: number;
  opacity: number;
}

/** A track, with the place in a skeleton's channel values that it adds to. */
export interface Binding {
  track: Track;
  slot: number;
  /** What a blinking track gives when it is asked to be calm. */
  steady?: number;
  /** Whether it moves the legs or the whole figure. */
  isLower: boolean;
}

const SLOT = {
  pitch: 0,
  yaw: 1,
  roll: 2,
  x: 3,
  y: 4,
  z: 5,
  scale: 6,
  stretch: 7,
  glow: 8,
  fade: 9,
  burst: 10,
} satisfies Record<Channel, number>;
const SLOTS_PER_BONE = Object.keys(SLOT).length;

const LOWER_BONES = /^(root|leg.|shin.|skirt)$/;

const euler = new Euler(0, 0, 0, 'YXZ');
const scratch = new Vector3();

/** A model's bones. Every copy of the model takes its turn on the one skeleton: `add` motions, then `solve`. */
export class Skeleton {
  readonly names: string[];
  readonly joints: Joint[];
  readonly height: number;
  /** The root's y, which `solve` leaves out so that it can be added after the feet have found the floor. */
  hop = 0;
  private readonly parents: number[];
  private readonly pivots: Vector3[];
  private readonly values: Float64Array;

  constructor(model: Model) {
    const { min, max } = boundsOf(model);
    const middle = new Vector3(...min).lerp(new Vector3(...max), 0.5);
    this.names = boneNamesOf(model);
    this.height = max[1] - min[1];
    const bones = this.names.map((name) => model.bones?.[name]);
    this.parents = bones.map((bone) => Math.max(0, this.names.indexOf(bone?.parent ?? 'root')));
    this.pivots = bones.map((bone) => (bone ? new Vector3(...bone.pivot) : middle));
    this.joints = bones.map(() => ({ matrix: frameMatrix(), glow: 1, opacity: 1 }));
    this.values = new Float64Array(bones.length * SLOTS_PER_BONE);
  }

  bind(motion: Motion | undefined): Binding[] {
    return (motion?.tracks ?? []).flatMap((track) => {
      const bone = this.names.indexOf(track.bone);
      const blinks = track.channel === 'glow' || track.channel === 'fade';
      const steady = blinks ? Math.min(...track.keys.map(Math.abs)) : undefined;
      const slot = bone * SLOTS_PER_BONE + SLOT[track.channel];
      return bone < 0 ? [] : [{ track, slot, steady, isLower: LOWER_BONES.test(track.bone) }];
    });
  }

  add(bindings: Binding[], cycle: number, calm = false): void {
    for (let index = 0; index < bindings.length; index++) {
      const { track, slot, steady } = bindings[index]!;
      this.values[slot]! += calm && steady !== undefined ? steady : valueAt(track, cycle);
    }
  }

  /** Adds a share of a motion: one for the legs and one for the rest. */
  blend(bindings: Binding[], cycle: number, lower: number, upper: number): void {
    for (let index = 0; index < bindings.length; index++) {
      const { track, slot, isLower } = bindings[index]!;
      this.values[slot]! += valueAt(track, cycle) * (isLower ? lower : upper);
    }
  }

  /** A bone and all that hang from it. */
  chainOf(name: string): number[] {
    const chain = this.names.includes(name) ? [this.names.indexOf(name)] : [];
    this.parents.forEach((parent, bone) => bone > 0 && chain.includes(parent) && chain.push(bone));
    return chain;
  }

  /** Where a bone's joint is, as last solved, or the point that at rest is at a `share` of its height. */
  jointAt(bone: number, out: Vector3, share = 1): Vector3 {
    out.copy(this.pivots[bone]!).y *= share;
    return out.applyMatrix4(this.joints[bone]!.matrix);
  }

  /** Poses `joints` by the motions added since the last call. */
  solve(): void {
    const { values, height } = this;
    this.hop = values[SLOT.y]! * height;
    values[SLOT.y] = 0;
    for (let bone = 0, at = 0; bone < this.joints.length; bone++, at += SLOTS_PER_BONE) {
      const joint = this.joints[bone]!;
      const pivot = this.pivots[bone]!;
      const scale = Math.max(1e-4, 1 + values[at + SLOT.scale]!);
      const stretch = Math.max(0.02, 1 + values[at + SLOT.stretch]!);
      // A stretch keeps the volume, within reason: a blink must not widen an eye into a bar.
      const girth = scale * Math.min(1 / Math.sqrt(stretch), bone === 0 ? 2 : 1.15);
      euler.set(
        values[at + SLOT.pitch]! * DEGREE,
        values[at + SLOT.yaw]! * DEGREE,
        values[at + SLOT.roll]! * DEGREE,
      );
      joint.matrix.makeRotationFromEuler(euler).scale(scratch.set(girth, scale * stretch, girth));
      scratch.copy(pivot).applyMatrix4(joint.matrix);
      joint.matrix.setPosition(
        pivot.x - scratch.x + values[at + SLOT.x]! * height,
        pivot.y - scratch.y + values[at + SLOT.y]! * height,
        pivot.z - scratch.z + values[at + SLOT.z]! * height,
      );
      joint.glow = Math.max(0, 1 + values[at + SLOT.glow]!);
      joint.opacity = clamp(1 - values[at + SLOT.fade]!);
      if (bone === 0) continue;
      const parent = this.joints[this.parents[bone]!]!;
      joint.matrix.premultiply(parent.matrix);
      joint.glow *= parent.glow;
      joint.opacity *= parent.opacity;
    }
    values.fill(0);
  }
}
