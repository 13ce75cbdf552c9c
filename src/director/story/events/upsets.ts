import type { Place } from '../../../screenplay/cues.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { along, freeSpot, roomySide, yawAtEase, yawToward } from '../spots.ts';
import type { Story } from '../story.ts';
import { rouse, settle, touchDown } from '../travel.ts';
import { atDepth, isAfloat } from '../waterline.ts';
import { vehicleOf } from './go-along.ts';

/** The share of its height that is under water, when a body floats on its back. */
const AWASH = { upright: 0.42, other: 0.3 };

/** A body where it is, with its belly or its wheels to the sky. Just short of a half turn, it rolls toward us. */
function bellyUp(body: Body): Place {
  const side = body.yaw < 0 ? -1 : 1;
  const isUpright = body.thing.plan === 'biped' || body.thing.plan === 'bird';
  const place = isAfloat(body) ? atDepth(body, AWASH[isUpright ? 'upright' : 'other']) : body.place;
  const tilt = isUpright ? ([-84, side * 20] as const) : ([0, side * (body.isLiving ? 160 : 178)] as const);
  return { ...place, yaw: yawToward(body, side) * (isUpright ? 1.4 : 1), tilt };
}

function turnOnItsBack(story: Story, body: Body, isThrown = false): void {
  body.keep('stance', story.now);
  const place = bellyUp(body);
  const isFree = isThrown && !body.host && !place.aloft;
  const end = isFree
    ? freeSpot(story, body, { ...place, position: along(story, body, -roomySide(body) as -1, 0.8) })
    : place;
  story.adjust(body, isThrown ? 0.9 : 0.7, end, { arc: isThrown ? 1.3 : 0 });
  if (isThrown) touchDown(story, body);
  body.keep('bearing', story.now - 0.4, { kind: 'pose', motion: 'antic supine' });
}

/** Being turned wrong way up, and right way up again. What undoes a posture is first seen in it. */
export const upset: FamilyEvent = (story, { beat: { does }, doer, what }) => {
  const subject = doer ?? what;
  if (!subject?.isShown) return 'impossible';
  const body = does === 'land on its back' ? vehicleOf(subject) : subject;
  if (does === 'drop to all fours') {
    if (!body.keeps('bearing')) {
      rouse(story, body);
      body.keep('bearing', story.now, { kind: 'pose', motion: 'antic rear', blend: 0.35 });
      story.wait(1);
    }
    body.keep(
      'bearing',
      story.now,
      body.thing.plan === 'biped' ? { kind: 'pose', motion: 'antic crawl' } : undefined,
    );
    story.wait(0.2);
    touchDown(story, body);
    return story.wait(1);
  }
  if (does !== 'right itself') {
    turnOnItsBack(story, body, does === 'land on its back');
    if (does !== 'float on its back') story.pose(body, 'antic flail', 1.2);
    return story.wait(1.3);
  }
  if (!body.isFallen) turnOnItsBack(story, body);
  story.pose(body, 'antic flail', 0.5);
  story.wait(0.6);
  body.keep('bearing', story.now);
  story.adjust(body, 0.8, { tilt: undefined, yaw: yawAtEase(body, body.yaw < 0 ? -1 : 1) }, { arc: 0.9 });
  touchDown(story, body);
  settle(story, body);
  story.wait(0.4);
};
