import { add } from '../../../library/modelling/placement.ts';
import type { Body } from '../body.ts';
import type { Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { holds, mouthOf } from '../hands.ts';
import { yawToward } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, travel } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { colorOf, remove } from './damage.ts';
import { BITE_SECONDS, bringToMouth, eat } from './eat.ts';
import { burn } from './burn.ts';

function drink(story: Story, doer: Body, vessel: Body): void {
  bringToMouth(story, doer, vessel, 2.3);
  const isHeld = holds(doer, vessel);
  if (isHeld) story.pose(doer, 'haul', 1.8, { upper: true });
  else story.pose(doer, 'chew', 1.8);
  if (isHeld) story.meanwhile(() => story.adjust(vessel, 0.4, { tilt: [-38, 0] }));
  else story.puff('water', add(vessel.center, [0, vessel.height * 0.3, 0]), 0.45, {}, 0.9);
  if (hasPose(vessel, 'empty')) story.meanwhile(() => setState(story, vessel, 'empty'));
  for (let gulp = 0; gulp < 3; gulp++) {
    story.wait(0.55);
    story.sound('gulp');
  }
  if (isHeld) story.adjust(vessel, 0.3, { tilt: undefined });
}

function melt(story: Story, body: Body): void {
  story.sound('sink');
  if (body.isLiving) story.feel(body, 'sad');
  story.puff('water', body.center, body.length * 0.35, { color: colorOf(body) }, 1.5);
  story.adjust(body, 2, { squash: [1.7, 0.14, 1.7] }, { ease: 'in' });
}

export const consume: Event<'consume'> = (story, { verb, beat, doer, what, rest, from, isWanted }) => {
  if (verb.by === 'burn' || verb.by === 'melt') {
    const subject = what ?? doer;
    if (!subject) return 'impossible';
    if (doer?.isLiving && what) approach(story, doer, what, 1);
    return story.together([subject, ...rest], (body) => {
      if (verb.by === 'melt') return melt(story, body);
      burn(story, body, 1.9);
      if (body.isLiving || body.thing.bones?.flame) story.wait(2);
      else story.adjust(body, 2, { squash: [0.9, 0.4, 0.9] }, { ease: 'in' });
    });
  }
  const food = what ?? from;
  if (!doer) return food ? remove(story, food, 1.2) : 'impossible';
  if (!food && verb.by === 'drink' && story.shore && !isAfloat(doer)) {
    travel(story, doer, { ...destinationOf(story, doer, 'to', undefined).place, yaw: yawToward(doer, 1) });
    story.pose(doer, 'stoop', 2, { blend: 0.3 });
  }
  if (!food) {
    story.play(doer, verb.by, 2, { upper: doer.keeps('stance') === 'sit' });
    story.sound(verb.by === 'eat' ? 'munch' : 'gulp');
    story.puff(verb.by === 'eat' ? 'crumbs' : 'water', mouthOf(doer), 0.5, {}, 1.6);
    return story.wait(2);
  }
  if (verb.by === 'drink') return drink(story, doer, food);
  for (const each of [food, ...rest.slice(0, 2)])
    eat(story, doer, each, beat.ongoing ? BITE_SECONDS.ongoing : undefined, isWanted);
};
