import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { pickUp, setAside } from '../hands.ts';
import { sideOf } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';
import { colorOf } from './damage.ts';
import { runStream } from './streams.ts';

const SECONDS = 1.3;
const YOLK = '#ffc928';

/** Squeezes or cracks a thing in the hand, so that what is in it runs out: into a vessel, or onto the floor. */
export function wring(story: Story, doer: Body, item: Body, vessel?: Body): void {
  pickUp(story, doer, item);
  if (vessel) approach(story, doer, vessel, 0.2);
  const side = vessel ? sideOf(vessel.center, doer.center) : doer.yaw < 0 ? -1 : 1;
  const end: Vec3 = vessel
    ? [vessel.center[X], vessel.box.max[Y], vessel.center[Z]]
    : [doer.center[X] + side * doer.height * 0.4, 0, doer.center[Z] + 0.6];
  const hand: Vec3 = [end[X] - side * 0.25, Math.max(end[Y] + 0.9, doer.center[Y]), end[Z] + 0.1];
  story.aim(doer, 'hand', hand, SECONDS + 0.6);
  story.aim(doer, 'head', end, SECONDS + 0.6);
  story.wait(0.4);
  const cracks = vessel !== undefined && hasPose(item, 'open');
  story.sound(cracks ? 'click' : 'pour');
  runStream(story, 'water', add(hand, [0, -0.15, 0]), end, 0.6, SECONDS, cracks ? YOLK : colorOf(item));
  if (cracks) story.meanwhile(() => setState(story, item, 'open'));
  else story.meanwhile(() => story.adjust(item, SECONDS, { squash: [1.15, 0.55, 1.15] }));
  if (vessel && hasPose(vessel, 'full')) story.meanwhile(() => setState(story, vessel, 'full'));
  story.wait(SECONDS + 0.2);
  if (cracks && vessel) setAside(story, item);
}
