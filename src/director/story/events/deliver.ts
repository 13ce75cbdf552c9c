import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import { span, X, Y } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { hasHands, mouthOf } from '../hands.ts';
import { distanceOnFloor } from '../paths.ts';
import { along, beside, contactOn, freeSpot, hasFront, hovers, sideOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, face, rouse, sharesTop, travel } from '../travel.ts';
import { isAirborne } from '../waterline.ts';

const IMPACT_SECONDS = 0.35;

/** Runs into a target, backing up first if it is too near to gather speed. */
function charge(story: Story, doer: Body, target: Body): void {
  const body = doer.bearer;
  if (sharesTop(body, target) && body.isLiving) return approach(story, body, target, -0.1);
  const side = sideOf(body.center, target.center);
  const hoop = body.thing.goal === target.actor.name && target.thing.sockets?.inside;
  if (
    !hasFront(body) &&
    !affords(body.thing, 'surges') &&
    (hoop || target.box.min[Y] > body.box.max[Y] * 0.7)
  ) {
    // A ball is not stopped by the legs of the table that its target is on, or by the post of a hoop.
    const mark = hoop
      ? target.pointOf(hoop.at)
      : add(target.center, [(side * span(target.box, X)) / 2, 0, 0]);
    const position = add(mark, [(side * body.length) / 2, -body.height / 2, 0]);
    return story.move(body, 0.9, { ...body.freePlace, position, aloft: true }, { arc: 1, ease: 'steady' });
  }
  rouse(story, body, target.center);
  // A wave goes right over what it hits.
  const gap = affords(body.thing, 'surges') ? -body.length * 0.45 : -0.1;
  const contact = beside(story, body, target, side, gap, hovers(story, body) || isAirborne(body));
  if (distanceOnFloor(body.place.position, contact.position) < 1.5) {
    face(story, body, target.center);
    story.move(body, 0.45, freeSpot(story, body, { ...body.place, position: along(story, body, side, 1.6) }));
  }
  travel(story, body, contact, { gait: 'run', ease: 'in', ignores: target.base });
  // The moment of contact is held, or a strip of stills would miss it.
  story.meanwhile(() => story.adjust(body, IMPACT_SECONDS, {}));
}

/** Winds up and strikes. It returns at the moment of impact. */
export function deliver(story: Story, doer: Body, target: Body, by: VerbOf<'strike'>['by']): void {
  if (by === 'body') return charge(story, doer, target);
  approach(story, doer, target, by === 'breath' ? 1.6 : 0.1);
  story.aim(doer, 'head', contactOn(target, doer), 0.9);
  if (by === 'breath') {
    story.gesture(doer, 'blow', 2);
    story.wait(0.7);
    story.sound('wind');
    story.puff('air', mouthOf(doer), 1.6, { toward: target.center }, 0.9);
    story.pose(target, 'shiver', 0.7);
    return story.wait(0.7);
  }
  if (by === 'foot') story.play(doer, 'kick', 0.9, { once: true, blend: 0.1 });
  else story.gesture(doer, by === 'hand' && doer.thing.plan !== 'bird' ? 'swipe' : 'lunge', 0.9);
  if (by === 'mouth') story.pose(doer, 'chew', 0.7);
  if (target.height < doer.height * 0.4 && !target.host && by !== 'foot')
    story.pose(doer, 'stoop', 0.6, { blend: 0.35 });
  story.wait(0.32);
  story.sound('whoosh');
  if (by === 'hand' && hasHands(doer)) story.aim(doer, 'hand', contactOn(target, doer), 0.2);
  story.wait(by === 'foot' ? 0.05 : 0.15);
}
