import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { grasp, handOver, isPortable, pickUp } from '../hands.ts';
import type { Story } from '../story.ts';
import { eat } from './eat.ts';
import { showOff, layHandOn, deliverTo } from './handle.ts';

/** Another of a thing, for a second person to bring out of a pocket. */
const twinOf = (story: Story, item: Body, owner: Body): Body | undefined =>
  story.enlistUnseen({ ...item.actor, id: undefined }, item.length, owner.center);

export const give: Event<'give'> = (story, { verb, doer, what, to, tool, where }) => {
  // "Feeds the ducks" names no food, and "feeds the ducks with bread" names it last.
  const [item, taker] =
    tool && what && !to ? (tool.isLiving ? [what, tool] : [tool, what]) : [what ?? tool, to];
  if (!item) return doer && taker ? layHandOn(story, doer, taker) : 'impossible';
  if (!doer) return taker?.isLiving ? grasp(story, taker, item, 0.8, { arc: 1 }) : 'impossible';
  if (!isPortable(item, doer)) return layHandOn(story, doer, item);
  pickUp(story, doer, item);
  if (!taker) return showOff(story, doer, item, 1.2);
  // What is fed to a machine goes into it.
  if (!taker.isLiving)
    return deliverTo(story, doer, item, {
      to: taker,
      where: where ?? (verb.then === 'eat' ? 'into' : undefined),
    });
  const returned =
    verb.then === 'swap' ? (story.guestsOf(taker, 'held')[0] ?? twinOf(story, item, taker)) : undefined;
  if (returned) story.meanwhile(() => pickUp(story, taker, returned));
  handOver(story, doer, item, taker);
  story.feel(taker, 'happy', 3);
  if (returned) handOver(story, taker, returned, doer);
  else if (verb.then === 'eat') eat(story, taker, item);
  else showOff(story, taker, item, 0.5);
};
