import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Event } from '../deed.ts';
import { hasHands, isPortable, pickUp, reachFor } from '../hands.ts';
import { sideOf, yawAtEase } from '../spots.ts';
import { approach, canFly, travel } from '../travel.ts';
import { goAlong, headFor } from './go-along.ts';
import { bearTogether } from './shared-load.ts';
import { showOff, layHandOn, deliverTo } from './handle.ts';

export const take: Event<'take'> = (story, deed) => {
  const { verb, doer, what, to, where, partner } = deed;
  if (!what)
    return doer
      ? (reachFor(story, doer, add(doer.center, [doer.yaw / 60, -doer.height / 2, 0]), 0.9), 'gesture')
      : 'impossible';
  if (!doer) return goAlong(story, what, { where: 'up' });
  if (partner && !affords(what.thing, 'rooted') && !what.isLiving)
    return bearTogether(
      story,
      [doer, partner],
      what,
      verb.then ? 'carry' : verb.lasts ? 'hold' : 'lift',
      deed,
    );
  // Whatever has come out of a bag was small enough to go in.
  if (!what.isShown && !what.isLiving) what.size *= Math.min(1, (doer.length * 0.7) / what.length);
  if (what.bond === 'in' && what.isLiving && !isPortable(what, doer)) {
    approach(story, doer, what.host!, 0.1);
    reachFor(story, doer, what.center, 1);
    story.wait(0.4);
    return goAlong(story, what, { where: 'out of' });
  }
  if (!isPortable(what, doer)) return layHandOn(story, doer, what);
  const home = doer.freePlace;
  const loser = what.bond === 'held' && what.host !== doer ? what.host : undefined;
  pickUp(story, doer, what, deed.keeps);
  const [another] = deed.rest;
  if (another && !to && hasHands(doer) && what.place.mount?.bone === 'handR')
    pickUp(story, doer, another, what);
  if (loser) story.feel(loser, verb.then === 'flee' ? 'angry' : 'surprised', 2.5);
  if (to && verb.lasts && !verb.then) {
    approach(story, doer, to, 0);
    story.aim(
      doer,
      'hand',
      [
        (doer.center[X] + to.center[X]) / 2,
        to.box.max[Y] * (where === 'above' || where === 'over' ? 0.6 : 0.4),
        to.center[Z] + 0.3,
      ],
      1.8,
    );
    return story.wait(1.6);
  }
  if (to && verb.then !== 'travel') return deliverTo(story, doer, what, deed);
  if (verb.then === 'return' && !doer.host)
    travel(story, doer, { ...home, yaw: yawAtEase(doer, sideOf(home.position, doer.center)) });
  else if (verb.then === 'flee')
    goAlong(story, doer, { where: 'away', anchor: loser, gait: canFly(doer) ? 'fly' : 'run' });
  else if (verb.then === 'travel' && !to && !where && deed.ahead && deed.ahead !== what)
    headFor(story, doer, deed.ahead);
  else if (verb.then === 'travel') goAlong(story, doer, { where, anchor: to });
  else showOff(story, doer, what, 0.5);
};
