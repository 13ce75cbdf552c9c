import { boundsOf } from '../../library/measure.ts';
import type { Ground, Scatter, Scenery } from '../../library/world.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { Random } from '../../screenplay/random.ts';
import type { Mark } from '../../screenplay/screenplay.ts';
import { landHeight } from './land.ts';

const TRIES = 12;

/** Whether a thing of this radius would stand among the cast, or in the widening lane to the camera. */
function isInTheWay(x: number, z: number, radius: number): boolean {
  const { centerZ, halfWidth, halfDepth } = ACTING_AREA;
  const lane = halfWidth + Math.max(0, z - centerZ - halfDepth) * 0.25;
  return z + radius > centerZ - halfDepth && Math.abs(x) - radius < lane;
}

function scatterMarks(scatter: Scatter, radius: number, random: Random): Mark[] {
  const { count, x, y = [0, 0], z, scale = [1, 1], yaw = [0, 360], tints, anywhere, path } = scatter;
  const marks: Mark[] = [];
  for (let tries = 0; marks.length < count && tries < count * TRIES; tries++) {
    const mark: Mark = {
      position: [random.between(...x), random.between(...y), random.between(...z)],
      scale: random.between(...scale),
      yaw: random.between(...yaw),
      phase: random.next(),
      tint: tints?.[marks.length % tints.length],
      path: path && { ...path, offset: random.next() },
    };
    if (anywhere || !isInTheWay(mark.position[0], mark.position[2], radius * mark.scale * 0.7))
      marks.push(mark);
  }
  return marks;
}

/** Where each copy of a piece of scenery goes, set on the land. */
export function marksOf(
  { name, model, marks = [], scatter = [] }: Scenery,
  ground: Ground,
  seed: number,
): Mark[] {
  const random = new Random(seed, name);
  const { min, max } = boundsOf(model);
  const radius = Math.max(-min[0], max[0], -min[2], max[2]);
  return [
    ...marks.map((mark): Mark => ({ position: [0, 0, 0], yaw: 0, scale: 1, phase: 0, ...mark })),
    ...scatter.flatMap((area) => scatterMarks(area, radius, random)),
  ].map((mark) => {
    const [x, y, z] = mark.position;
    return { ...mark, position: [x, y + landHeight(ground, x, z), z] };
  });
}
