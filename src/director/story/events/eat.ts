import { add } from '../../../library/modelling/placement.ts';
import { Y } from '../../block/group.ts';
import type { Body } from '../body.ts';
import { hasHands, holds, isPortable, mouthOf, pickUp } from '../hands.ts';
import type { Story } from '../story.ts';
import { approach } from '../travel.ts';
import { colorOf, remove } from './damage.ts';

/** What is left after each bite. */
const BITES = [0.72, 0.42, 0];
const LEFTOVERS = [0.9, 0.8, 0.7];
export const BITE_SECONDS = { usual: 0.5, ongoing: 0.85 };

/** Brings a thing and a mouth together for a while: by hand, or by going down to it. */
export function bringToMouth(story: Story, doer: Body, food: Body, seconds: number): void {
  if (hasHands(doer) && isPortable(food, doer)) pickUp(story, doer, food);
  else approach(story, doer, food, food.host ? 0 : -0.25);
  const mouth = doer.thing.sockets?.mouth?.at;
  const isInLeft = food.place.mount?.bone === 'handL';
  if (holds(doer, food) && mouth)
    story.aim(
      doer,
      isInLeft ? 'other hand' : 'hand',
      add(mouth, [isInLeft ? 0.15 : -0.15, -0.3, 0.3], doer.thing.sockets!.mouth!.width ?? 0.3),
      seconds,
      true,
    );
  if (holds(doer, food)) return story.wait(0.3);
  story.aim(doer, 'head', food.center, seconds);
  story.pose(doer, food.center[Y] - doer.box.min[Y] < doer.height * 0.45 ? 'stoop' : 'lean', seconds, {
    blend: 0.3,
  });
  story.wait(0.3);
}

export function eat(story: Story, doer: Body, food: Body, bite = BITE_SECONDS.usual, isWanted = false): void {
  bringToMouth(story, doer, food, 0.3 + bite * 3);
  story.pose(doer, 'chew', bite * 3 + 0.4);
  if (food.isLiving) story.feel(food, 'scared');
  const { scale } = food.place;
  // A tree or a meadow is only nibbled.
  const isFinished = food.length < doer.length * 1.2;
  for (const left of isWanted ? LEFTOVERS : BITES) {
    story.sound('munch');
    story.puff('crumbs', mouthOf(doer), 0.8, { color: colorOf(food) });
    story.meanwhile(() => {
      if (!isFinished) story.pose(food, 'shiver', 0.2);
      else if (left > 0) story.adjust(food, 0.12, { scale: scale * left });
      else remove(story, food, 0.12);
    });
    story.wait(bite);
  }
  story.feel(doer, 'happy', 1.6);
}
