import type { Matrix4 } from 'three';
import { wrap } from '../../screenplay/timing.ts';
import type { Baked, Piece } from '../geometry/bake.ts';
import { mix, times } from '../maths.ts';
import type { Binding, Skeleton } from './skeleton.ts';

const SAMPLES = 32;
/** Enough of a part's vertices to find its extremes; every one is used in a smaller part. */
const VERTICES_PER_PIECE = 48;

/** The height of a posed piece's lowest vertex, if that is under `floor`. */
function lowestOf(
  { box: { min, max }, vertices }: Piece,
  positions: number[],
  { elements }: Matrix4,
  floor: number,
): number {
  const x = elements[1];
  const y = elements[5];
  const z = elements[9];
  const offset = elements[13];
  const underBox = x * (x > 0 ? min : max).x + y * (y > 0 ? min : max).y + z * (z > 0 ? min : max).z + offset;
  if (underBox >= floor) return floor;
  // An odd step does not keep landing on the same side of a ring.
  const step = Math.floor((vertices[1] - vertices[0]) / VERTICES_PER_PIECE) | 1;
  for (let at = vertices[0] * 3; at < vertices[1] * 3; at += step * 3)
    floor = Math.min(floor, x * positions[at]! + y * positions[at + 1]! + z * positions[at + 2]! + offset);
  return floor;
}

/** How far to lift a model onto its mark through one cycle of a motion, worked out once so that frames need not. */
export class Footing {
  private readonly lifts: number[];

  /** A grounded model touches the floor in every pose; any other only in its lowest, so that it flies level. */
  constructor(skeleton: Skeleton, { mesh, pieces }: Baked, motion: Binding[], grounded: boolean) {
    // A flame or a beam is nothing to stand on.
    const solid = pieces.filter(({ part, bone }) => bone === 0 || (part.glow ?? 0) < 1);
    // Lowest first, so that most of the rest need no closer look.
    const supports = (solid.length > 0 ? solid : pieces).toSorted((a, b) => a.box.min.y - b.box.min.y);
    const poses = times(motion.length ? SAMPLES : 1, (sample) => {
      skeleton.add(motion, sample / SAMPLES);
      skeleton.solve();
      let floor = Infinity;
      for (const piece of supports)
        floor = lowestOf(piece, mesh.positions, skeleton.joints[piece.bone]!.matrix, floor);
      return { floor, hop: skeleton.hop };
    });
    const lowest = Math.min(...poses.map(({ floor, hop }) => floor + Math.min(0, hop)));
    this.lifts = poses.map(({ floor }) => -(grounded ? floor : lowest));
  }

  liftAt(cycle: number): number {
    const { lifts } = this;
    const place = wrap(cycle) * lifts.length;
    const index = Math.floor(place);
    return mix(lifts[index % lifts.length]!, lifts[(index + 1) % lifts.length]!, place - index);
  }
}
