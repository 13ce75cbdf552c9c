import { add, RADIANS_PER_DEGREE } from '../../../library/modelling/placement.ts';
import type { Stroke } from '../../../library/verbs/verb.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { hasHands, pointHeld } from '../hands.ts';
import { sideOf } from '../spots.ts';
import type { Story } from '../story.ts';

/** The points that a hand goes through at its work, from the middle of it and in a doer's heights, and where the tool points. */
const STROKES: Record<Stroke, { seconds: number; points: Vec3[]; elevation: number }> = {
  write: {
    seconds: 0.17,
    elevation: -35,
    points: [
      [-0.05, 0.03, 0],
      [0.02, 0, 0],
      [-0.01, 0.04, 0],
      [0.07, 0, 0],
    ],
  },
  sweep: {
    seconds: 0.38,
    elevation: -48,
    points: [
      [-0.14, 0, 0.06],
      [0.16, 0.03, 0.02],
    ],
  },
  dig: {
    seconds: 0.33,
    elevation: -42,
    points: [
      [0.08, -0.14, 0],
      [0.02, -0.1, 0],
      [-0.08, 0.16, 0],
    ],
  },
  stir: {
    seconds: 0.16,
    elevation: -55,
    points: [
      [-0.07, 0, 0],
      [0, 0.02, 0.08],
      [0.07, 0, 0],
      [0, -0.02, -0.08],
    ],
  },
  scrub: {
    seconds: 0.24,
    elevation: 10,
    points: [
      [-0.04, 0.11, 0.04],
      [0.04, -0.09, 0.04],
    ],
  },
  tap: {
    seconds: 0.225,
    elevation: -25,
    points: [
      [0, 0.16, 0],
      [0.04, -0.02, 0],
    ],
  },
  pound: {
    seconds: 0.25,
    elevation: 30,
    points: [
      [-0.1, 0.3, 0],
      [0.03, 0, 0],
    ],
  },
};

export const isStroke = (motion: string): motion is Stroke => Object.hasOwn(STROKES, motion);

/** Where a hand stays while it works at a spot: a tool's length short of it, and within the arm's reach. */
function handAt(doer: Body, spot: Vec3, elevation: number, tool?: Body): Vec3 {
  const { box, height, center } = doer;
  const lift = tool ? -Math.sin(elevation * RADIANS_PER_DEGREE) * tool.length * 0.6 : 0;
  const out = clamp(Math.abs(spot[X] - center[X]) - (tool?.length ?? 0) * 0.45, height * 0.08, height * 0.55);
  return [
    center[X] + sideOf(spot, center) * out,
    clamp(spot[Y] + lift, box.min[Y] + height * (tool ? 0.22 : 0.08), box.min[Y] + height * 0.72),
    clamp(spot[Z] + 0.2, center[Z] + height * 0.2, center[Z] + height * 0.45),
  ];
}

/** Works the hands, or the whole head, to and fro at a point. */
export function toil(
  story: Story,
  doer: Body,
  stroke: Stroke,
  spot: Vec3,
  seconds: number,
  tool?: Body,
): void {
  const { seconds: each, points, elevation } = STROKES[stroke];
  const side = sideOf(spot, doer.center);
  const hand = handAt(doer, spot, elevation, tool);
  story.pose(doer, 'toil', seconds, { upper: hasHands(doer) });
  story.aim(doer, 'head', spot, seconds);
  if (!tool && spot[Y] < doer.box.min[Y] + doer.height * 0.25) story.pose(doer, 'stoop', seconds);
  if (!hasHands(doer) && !tool) story.play(doer, 'walk', seconds, { upper: true });
  const straighten = tool && pointHeld(story, tool, elevation, 0.2);
  const pointAt = (step: number): Vec3 => {
    const [out, up, forward] = points[step % points.length]!;
    return add(hand, [out * side, up, forward], doer.height);
  };
  for (let step = 0; step < Math.round(seconds / each); step++) {
    story.aim(doer, 'hand', pointAt(step), each);
    if (!tool) story.aim(doer, 'other hand', add(pointAt(step + 1), [0.2, 0, -0.2]), each);
    if (step % points.length === 1 && each > 0.2) story.sound(stroke === 'pound' ? 'hit' : 'scrape');
    story.wait(each);
  }
  straighten?.();
}
