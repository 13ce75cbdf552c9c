import { loadThing } from '../../../src/library/load.ts';
import { boundsOf } from '../../../src/library/measure.ts';

const STEPS = 360;

/** The point and heading at a share of the way round an ellipse, by distance. */
function onCircuit([radiusX, radiusZ], share) {
  const angles = Array.from({ length: STEPS }, (_, step) => (2 * Math.PI * step) / STEPS);
  let run = 0;
  const lengths = angles.map(
    (angle) => (run += Math.hypot(radiusX * Math.cos(angle), radiusZ * Math.sin(angle))),
  );
  const angle = angles[lengths.findIndex((length) => length >= share * run)];
  const heading = Math.atan2(radiusX * Math.cos(angle), -radiusZ * Math.sin(angle));
  return [radiusX * Math.sin(angle), radiusZ * Math.cos(angle), heading];
}

function travelOf(path, progress) {
  if (!path) return [0, 0, 0];
  const share = (progress * path.laps + path.offset) % 1;
  return path.kind === 'circuit'
    ? onCircuit(path.radii, share)
    : [path.travel[0] * (share - 0.5), 0, Math.PI / 2];
}

/** The upright box that a standing figure fills, `progress` of the way through its shot. */
export async function solidOf({ thing, position, yaw, scale, path }, progress = 0) {
  const { min, max } = boundsOf(await loadThing(thing));
  const [acrossBy, alongBy, heading] = travelOf(path, progress);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of(heading + (yaw * Math.PI) / 180));
  const corners = [min[0], max[0]].flatMap((x) =>
    [min[2], max[2]].map((z) => [
      position[0] + acrossBy + (x * cos + z * sin) * scale,
      position[2] + alongBy + (z * cos - x * sin) * scale,
    ]),
  );
  const range = (values) => [Math.min(...values), Math.max(...values)];
  return {
    x: range(corners.map(([x]) => x)),
    y: [position[1], position[1] + (max[1] - min[1]) * scale],
    z: range(corners.map(([, z]) => z)),
    axes: [
      [cos, -sin],
      [sin, cos],
    ],
    shadowOn: ([x, z]) => range(corners.map((corner) => corner[0] * x + corner[1] * z)),
  };
}

const SLACK = 0.02;
const apart = (a, b) => a[1] <= b[0] + SLACK || b[1] <= a[0] + SLACK;

export const touches = (a, b) =>
  !apart(a.y, b.y) && ![...a.axes, ...b.axes].some((axis) => apart(a.shadowOn(axis), b.shadowOn(axis)));
