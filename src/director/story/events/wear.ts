import { add } from '../../../library/modelling/placement.ts';
import type { Event } from '../deed.ts';
import { fixOn, freeHold, grasp, hasHands, isPortable, pickUp, reachFor } from '../hands.ts';
import { approach } from '../travel.ts';
import { becomeForm } from './become.ts';
import { remove } from './damage.ts';
import { layHandOn, showOff } from './handle.ts';

export const wear: Event<'wear'> = (story, { verb, doer, what, to, form }) => {
  const wearer = to?.isLiving ? to : doer;
  const garment = what ?? (verb.off && wearer ? story.guestsOf(wearer, 'worn')[0] : undefined);
  if (!doer || !wearer || !garment) return 'impossible';
  if (!verb.off && garment.bond === 'worn' && garment.host === wearer) return story.wait(0.8);
  if (verb.off) {
    freeHold(story, doer);
    if (hasHands(doer)) reachFor(story, doer, garment.center, 0.6);
    story.sound('pluck');
    grasp(story, doer, garment, 0.5, { arc: 0.6 });
    return showOff(story, doer, garment);
  }
  if (!isPortable(garment, doer)) return layHandOn(story, doer, garment);
  pickUp(story, doer, garment);
  if (wearer !== doer) approach(story, doer, wearer, 0.1);
  if (garment.thing.wornOn === 'feet') reachFor(story, doer, wearer.pointOf([0, 0, 0.3]), 0.8);
  else story.aim(doer, 'hand', add(wearer.center, [0, wearer.height * 0.25, 0.4]), 0.6);
  story.wait(0.35);
  story.sound('pluck');
  if (form) {
    story.meanwhile(() => remove(story, garment, 0.25));
    becomeForm(story, wearer, form);
  } else fixOn(story, wearer, garment, 0.45);
  story.gesture(wearer, 'thump', 0.35);
  story.feel(wearer, 'happy', 2);
  showOff(story, wearer, garment, 0.6);
};
