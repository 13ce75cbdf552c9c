import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Place } from '../../../screenplay/cues.ts';
import { Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { standingAt, yawAtEase } from '../spots.ts';
import type { Story } from '../story.ts';
import { settle } from '../travel.ts';

/** The floor just before a staircase's lowest step. */
export function footOfStairs(story: Story, body: Body, stairs: Body): Place {
  const step = stairs.pointOf([0, 0, boundsOf(stairs.thing).max[Z]]);
  return standingAt(story, body, add(step, add(step, stairs.center, -1), 0.35), yawAtEase(body, 1));
}

export function bounceDown(story: Story, body: Body, stairs: Body): void {
  const [top, foot] = [body.freePlace.position, footOfStairs(story, body, stairs)];
  for (const share of [0.33, 0.66, 1]) {
    const position = add(top, add(foot.position, top, -1), share);
    story.move(body, 0.42, { ...foot, position }, { arc: 0.6, ease: 'steady' });
    story.sound('thud');
  }
  settle(story, body);
}
