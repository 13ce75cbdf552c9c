import { Vector3 } from 'three';

const SIGNS = [-1, 0, 1];

/** The six axes, and the twelve diagonals between pairs of them. */
const DIRECTIONS = SIGNS.flatMap((x) => SIGNS.flatMap((y) => SIGNS.map((z) => new Vector3(x, y, z)))).filter(
  (direction) => direction.lengthSq() === 1 || direction.lengthSq() === 2,
);

/** The outermost of many points: a few that stand for them all, far more snugly than a box's corners. */
export class Hull {
  private readonly reaches = DIRECTIONS.map(() => -Infinity);
  private readonly extremes = DIRECTIONS.map(() => new Vector3());

  get points(): Vector3[] {
    const found = this.extremes.filter((_, index) => this.reaches[index]! > -Infinity);
    return found.filter((point, index) => found.findIndex((other) => other.equals(point)) === index);
  }

  add(point: Vector3): void {
    for (let index = 0; index < DIRECTIONS.length; index++) {
      const reach = point.dot(DIRECTIONS[index]!);
      if (reach <= this.reaches[index]!) continue;
      this.reaches[index] = reach;
      this.extremes[index]!.copy(point);
    }
  }
}
