import type { Vector3, Vector4 } from 'three';
import type { Grain } from '../../library/materials/shader.ts';
import type { Model, Motion } from '../../library/model.ts';
import { bake, type Baked } from '../geometry/bake.ts';
import { Hull } from '../geometry/hull.ts';
import type { Geometry } from '../gpu/geometry.ts';
import { keepRecent } from '../recent.ts';
import { addGrain } from '../render/grained.ts';
import { Footing } from './footing.ts';
import { Skeleton, type Binding } from './skeleton.ts';

/** Decides what a click finds first, and how a model is lit. */
export type Billing = 'cast' | 'scenery' | 'overlay';

/** A motion made ready for one model. */
export interface Routine {
  bindings: Binding[];
  footing: Footing;
}

/** What a troupe needs to know of each copy, to draw it. */
export interface Copy {
  readonly firstSlot: number;
  readonly isWiped?: boolean;
  readonly canFade: boolean;
  /** A colour, then how far the coat takes it. */
  readonly tint: Vector4;
}

/** As many models as a shot can have. The AI layer is in every shot, and a story's shots share their things. */
const bakeOnce = keepRecent(26, bake);

/** All the copies of one model in a shot: one instanced draw call. */
export class Troupe<Member extends Copy = Copy> {
  readonly actors: Member[] = [];
  readonly skeleton: Skeleton;
  readonly ambient: Binding[];
  /** The lightest mesh, which also serves for measuring and picking. */
  readonly baked: Baked;
  private readonly routines = [
    new Map<Motion | undefined, Routine>(),
    new Map<Motion | undefined, Routine>(),
  ];

  private readonly geometries: Geometry[] = [];
  private hulls?: Vector3[][];

  constructor(
    readonly name: string,
    readonly billing: Billing,
    readonly model: Model,
    private readonly tolerance: number,
  ) {
    this.skeleton = new Skeleton(model);
    this.ambient = this.skeleton.bind(model.ambient);
    this.baked = bakeOnce(model, tolerance);
  }

  get isTranslucent(): boolean {
    return (
      this.model.parts.some(({ opacity = 1 }) => opacity < 1) || this.actors.some((actor) => actor.canFade)
    );
  }

  /** The outermost points of what each bone carries. */
  get outline(): Vector3[][] {
    if (this.hulls) return this.hulls;
    const { mesh, pieces } = this.baked;
    const hulls = this.skeleton.joints.map(() => new Hull());
    for (const { bone, vertices } of pieces) {
      for (let at = vertices[0] * 3; at < vertices[1] * 3; at += 3)
        hulls[bone]!.add(mesh.positions[at]!, mesh.positions[at + 1]!, mesh.positions[at + 2]!);
    }
    return (this.hulls = hulls.map(({ points }) => points));
  }

  routine(motion: Motion | undefined, grounded: boolean): Routine {
    const known = this.routines[Number(grounded)]!;
    if (!known.has(motion)) {
      const bindings = this.skeleton.bind(motion);
      known.set(motion, { bindings, footing: new Footing(this.skeleton, this.baked, bindings, grounded) });
    }
    return known.get(motion)!;
  }

  /** `detail` divides the tolerance. */
  createGeometry(detail: number, grain?: Grain): Geometry {
    const baked = detail === 1 ? this.baked : bake(this.model, this.tolerance / detail);
    const geometry = baked.mesh.toGeometry(
      this.actors.flatMap(({ tint }) => tint.toArray()),
      this.actors.flatMap(({ firstSlot }) => [firstSlot, Number(this.billing === 'cast')]),
    );
    const isGrained = this.model.parts.some((part) => part.grain) || this.actors.some((it) => it.isWiped);
    if (grain && isGrained) addGrain(geometry, baked, grain);
    this.geometries.push(geometry);
    return geometry;
  }

  /** Sends a copy's tint to the GPU again. */
  repaint(actor: Member): void {
    for (const geometry of this.geometries)
      geometry.rewrite('tint', this.actors.indexOf(actor), actor.tint.toArray());
  }
}
