import { Vector3, type InstancedBufferGeometry } from 'three';
import { FINISHES } from '../../library/finishes.ts';
import type { Model, Motion } from '../../library/model.ts';
import { bake, type Baked } from '../geometry/bake.ts';
import { linearColor } from '../maths.ts';
import type { Actor } from './actor.ts';
import { Footing } from './footing.ts';
import { Skeleton, type Binding } from './skeleton.ts';

/** Decides what a click finds first, and how a model is lit. */
export type Billing = 'cast' | 'scenery' | 'overlay';

/** A motion made ready for one model. */
export interface Routine {
  bindings: Binding[];
  footing: Footing;
}

const lastBaked = new WeakMap<Model, { tolerance: number; baked: Baked }>();

/** The AI layer is in every shot, and a story's shots share their things. */
function bakeOnce(model: Model, tolerance: number): Baked {
  if (lastBaked.get(model)?.tolerance !== tolerance)
    lastBaked.set(model, { tolerance, baked: bake(model, tolerance) });
  return lastBaked.get(model)!.baked;
}

/** All the copies of one model in a shot: one instanced draw call. */
export class Troupe {
  readonly actors: Actor[] = [];
  readonly skeleton: Skeleton;
  readonly ambient: Binding[];
  /** The lightest mesh, which also serves for measuring and picking. */
  readonly baked: Baked;
  private readonly routines = [
    new Map<Motion | undefined, Routine>(),
    new Map<Motion | undefined, Routine>(),
  ];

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

  routine(motion: Motion | undefined, grounded: boolean): Routine {
    const known = this.routines[Number(grounded)]!;
    if (!known.has(motion)) {
      const bindings = this.skeleton.bind(motion);
      known.set(motion, { bindings, footing: new Footing(this.skeleton, this.baked, bindings, grounded) });
    }
    return known.get(motion)!;
  }

  /** `detail` divides the tolerance. */
  createGeometry(detail: number): InstancedBufferGeometry {
    const { mesh } = detail === 1 ? this.baked : bake(this.model, this.tolerance / detail);
    const actors = this.actors.flatMap(({ firstSlot, finish }) => {
      const { glow = 0, polish = 0 } = finish ? FINISHES[finish] : {};
      return [firstSlot, glow, polish, Number(this.billing === 'cast')];
    });
    return mesh.toGeometry(this.actors.flatMap(tintOf), actors);
  }
}

/** A colour, then what takes it: nothing (0), the coat (1) or everything (2). */
function tintOf({ mark, finish }: Actor): number[] {
  const material = finish && FINISHES[finish].color;
  const hex = mark.tint ?? material;
  return [...(hex ? linearColor(hex) : new Vector3()), material ? 2 : Number(Boolean(hex))];
}
