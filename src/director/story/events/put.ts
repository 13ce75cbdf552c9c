import { add } from '../../../library/modelling/placement.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { fixOn, holds, isPortable, letGo, ownPoint, pickUp, putAt, setDown } from '../hands.ts';
import { atop } from '../spots.ts';
import type { Story } from '../story.ts';
import { remove } from './damage.ts';
import { deliverTo, layHandOn, showOff } from './handle.ts';

const TALLEST_STACK = 4;
const MOST_IN_AN_ARMFUL = 5;

/** Piles things on the last of them. */
function stack(story: Story, doer: Body, items: readonly Body[]): void {
  const [foot, ...others] = items.slice(0, TALLEST_STACK).reverse();
  let top = foot!;
  for (const item of others) {
    pickUp(story, doer, item);
    putAt(story, doer, item, atop(item, top), 'on', top);
    top = item;
  }
}

/** Shows a thing, and then takes it down to the hip, where it goes out of sight. */
function pocket(story: Story, doer: Body, item: Body): void {
  pickUp(story, doer, item);
  showOff(story, doer, item, 0.4);
  story.aim(doer, 'hand', ownPoint(doer, 0.14, 0.32, 0.16), 1.2, true);
  story.aim(doer, 'head', doer.pointOf(ownPoint(doer, 0.14, 0.2, 0.4)), 1.2);
  story.wait(0.35);
  story.sound('pluck');
  remove(story, item, 0.7);
}

/** Takes a thing to its goal, and any `others` with it: a trip for each would take up the whole clip. */
function deliverArmful(
  story: Story,
  doer: Body,
  item: Body,
  others: readonly Body[],
  goal: Parameters<typeof deliverTo>[3],
): void {
  pickUp(
    story,
    doer,
    item,
    others.find((each) => holds(doer, each)),
  );
  story.together(others, (each, turn) => {
    const { place } = item;
    const position = add(
      place.position,
      [(turn % 2 ? -0.3 : 0.3) * each.length, (turn + 1) * 0.2 * each.length, 0],
      1 / doer.scale,
    );
    letGo(story, each);
    story.attach(each, 'held', doer, 0.35, { ...place, position });
  });
  deliverTo(story, doer, item, goal);
  story.together(others, (each, turn) => {
    story.wait(turn * 0.25 - 0.6);
    const { place, ends } = destinationOf(
      story,
      each,
      item.host ? (item.bond === 'in' ? 'into' : 'onto') : 'beside',
      item.host ?? item,
      false,
    );
    if (ends) story.attach(each, ...ends, 0.45, { ...place, yaw: each.figure.yaw }, { arc: 0.5 });
    else story.move(each, 0.45, place, { arc: 0.3 });
  });
}

export const put: Event<'put'> = (story, deed) => {
  const {
    doer,
    what,
    to,
    tool,
    where,
    beat: { part },
  } = deed;
  // "Garnishes the drink with a lemon" puts the lemon on the drink.
  const [item, host] = tool && what && !to ? [tool, what] : [what ?? tool, to];
  if (!item) return doer && host ? layHandOn(story, doer, host) : 'impossible';
  if (!doer && host?.isLiving && part) {
    story.sound('whoosh');
    fixOn(story, host, item, 0.9, part);
    story.feel(host, 'surprised', 2);
    story.pose(host, 'refuse', 0.9);
    return story.wait(0.9);
  }
  if (!doer) {
    const { place, ends } = destinationOf(story, item, where ?? 'onto', host, false);
    return ends
      ? story.attach(item, ...ends, 0.9, place, { arc: 1.4 })
      : story.move(item, 0.9, place, { arc: 1.4 });
  }
  if (!isPortable(item, doer)) return layHandOn(story, doer, item);
  if (deed.beat.does === 'pocket') return pocket(story, doer, item);
  if (!host && where === 'onto' && deed.rest.length > 0) return stack(story, doer, [item, ...deed.rest]);
  if (host && deed.beat.does === 'stack' && deed.rest.length > 0) {
    pickUp(story, doer, item);
    deliverTo(story, doer, item, { to: host, where: 'onto' });
    return stack(story, doer, [...deed.rest.slice(0, TALLEST_STACK - 1), item]);
  }
  if (host && holds(doer, host)) setDown(story, host);
  const goal = { to: host ?? (part && doer), where: where ?? (part && 'onto'), part };
  const others = item === what ? deed.rest.slice(0, MOST_IN_AN_ARMFUL) : [];
  deliverArmful(story, doer, item, others, goal);
};
