// A rope, a hose or a lead, as one straight piece between two points.
import { add, RADIANS_PER_DEGREE } from '../../../../library/modelling/placement.ts';
import type { Place } from '../../../../screenplay/cues.ts';
import type { Hex, Vec3 } from '../../../../screenplay/space.ts';
import type { Actor } from '../../../cast/scene.ts';
import type { Body } from '../../body.ts';
import type { Story } from '../../story.ts';

/** The length of the model. */
const UNIT = 1.2;

function between(from: Vec3, to: Vec3, gauge: number): Place {
  const [x, y, z] = add(to, from, -1);
  const length = Math.max(Math.hypot(x, y, z), 0.01);
  return {
    position: add(add(from, [x, y, z], 0.5), [0, -length / 2, 0]),
    yaw: Math.atan2(x, z) / RADIANS_PER_DEGREE,
    tilt: [Math.atan2(Math.hypot(x, z), y) / RADIANS_PER_DEGREE, 0],
    scale: 1,
    squash: [gauge, length / UNIT, gauge],
    aloft: true,
  };
}

/** Takes a line's ends to two points. It does not wait, and is nothing to the camera or to whoever walks by. */
export function stretch(
  story: Story,
  line: Body | undefined,
  from: Vec3,
  to: Vec3,
  seconds: number,
  gait?: boolean,
): void {
  line?.move(story.now, seconds, between(from, to, line.size), { gait: gait ? 'hold' : undefined });
}

/** Has a line run out from one point to another. It does not wait. */
export function runLine(
  story: Story,
  actor: Actor,
  from: Vec3,
  to: Vec3,
  seconds: number,
  color?: Hex,
  gauge = 1,
): Body | undefined {
  const line = story.enlistUnseen(actor, UNIT * gauge, from);
  if (!line) return undefined;
  line.figure.tint = color;
  line.isTrace = true;
  stretch(story, line, from, add(from, add(to, from, -1), 0.02), 0);
  stretch(story, line, from, to, seconds);
  return line;
}

export function dropLine(story: Story, line?: Body): void {
  line?.move(story.now, 0, { ...line.place, scale: 0 });
}
