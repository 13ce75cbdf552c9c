import { Vector3 } from 'three';

/** Toward a cube's faces, edges and corners. */
const DIRECTIONS = 26;
/** How far a point lies along each line. Opposite directions share one. */
const along = new Float64Array(DIRECTIONS / 2);

/** The outermost of many points: a few that stand for them all, far more snugly than a box's corners. */
export class Hull {
  private readonly reaches = new Float64Array(DIRECTIONS).fill(-Infinity);
  private readonly extremes = new Float64Array(DIRECTIONS * 3);

  get points(): Vector3[] {
    const found: Vector3[] = [];
    for (let direction = 0; direction < DIRECTIONS && this.reaches[direction]! > -Infinity; direction++) {
      const point = new Vector3().fromArray(this.extremes, direction * 3);
      if (!found.some((other) => other.equals(point))) found.push(point);
    }
    return found;
  }

  add(x: number, y: number, z: number): void {
    const { reaches, extremes } = this;
    along[0] = x;
    along[1] = y;
    along[2] = z;
    along[3] = x + y;
    along[4] = x - y;
    along[5] = y + z;
    along[6] = y - z;
    along[7] = z + x;
    along[8] = z - x;
    along[9] = x + y + z;
    along[10] = x + y - z;
    along[11] = x - y + z;
    along[12] = x - y - z;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const reach = direction & 1 ? along[direction >> 1]! : -along[direction >> 1]!;
      if (reach <= reaches[direction]!) continue;
      reaches[direction] = reach;
      extremes[direction * 3] = x;
      extremes[direction * 3 + 1] = y;
      extremes[direction * 3 + 2] = z;
    }
  }
}
