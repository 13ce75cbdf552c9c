import { Box3, Vector3 } from 'three';
import { wrap } from '../../screenplay/timing.ts';
import type { Baked } from '../geometry/bake.ts';
import { mix, times } from '../maths.ts';
import type { Binding, Skeleton } from './skeleton.ts';

const SAMPLES = 32;
/** Enough of a part's vertices to find its extremes; every one is used in a smaller part. */
const VERTICES_PER_PIECE = 48;

/** How far to lift a model onto its mark through one cycle of a motion, worked out once so that frames need not. */
export class Footing {
  private readonly lifts: number[];

  /** A grounded model touches the floor in every pose; any other only in its lowest, so that it flies level. */
  constructor(skeleton: Skeleton, { mesh, pieces }: Baked, motion: Binding[], grounded: boolean) {
    const point = new Vector3();
    // A flame or a beam is nothing to stand on.
    const solid = pieces.filter(({ part, bone }) => bone === 0 || (part.glow ?? 0) < 1);
    const supports = solid.length > 0 ? solid : pieces;
    const poses = times(motion.length ? SAMPLES : 1, (sample) => {
      skeleton.add(motion, sample / SAMPLES);
      skeleton.solve();
      const box = new Box3();
      for (const {
        bone,
        vertices: [start, end],
      } of supports) {
        // An odd step does not keep landing on the same side of a ring.
        const step = Math.floor((end - start) / VERTICES_PER_PIECE) | 1;
        for (let index = start; index < end; index += step) {
          box.expandByPoint(
            point.fromArray(mesh.positions, index * 3).applyMatrix4(skeleton.joints[bone]!.matrix),
          );
        }
      }
      return { box, hop: skeleton.hop };
    });
    const lowest = Math.min(...poses.map(({ box, hop }) => box.min.y + Math.min(0, hop)));
    this.lifts = poses.map(({ box }) => -(grounded ? box.min.y : lowest));
  }

  liftAt(cycle: number): number {
    const { lifts } = this;
    const place = wrap(cycle) * lifts.length;
    const index = Math.floor(place);
    return mix(lifts[index % lifts.length]!, lifts[(index + 1) % lifts.length]!, place - index);
  }
}
