// What many events do to a body's looks.
import { hexOf } from '../../../library/variants/colors.ts';
import { type Actor } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import { beside, freeSpot } from '../spots.ts';
import type { Story } from '../story.ts';
import { settle } from '../travel.ts';

export function recolor(story: Story, body: Body, { color }: Pick<Actor, 'color'>, seconds: number): void {
  if (color) body.cues.push({ kind: 'tint', tint: hexOf(color), from: story.now, to: story.now + seconds });
  story.wait(seconds);
}

/** Has a body grow from nothing: where it is or, if it is given one, in front of its finder. */
export function appear(story: Story, body: Body, seconds: number, finder?: Body): void {
  const own = { ...body.place, scale: body.place.mount ? body.size / body.host!.size : body.size };
  const whole = finder
    ? freeSpot(story, body, { ...beside(story, body, finder, finder.yaw < 0 ? -1 : 1), yaw: body.figure.yaw })
    : own;
  story.adjust(body, 0, { ...whole, scale: 0 });
  story.sound('magic');
  story.adjust(body, seconds, whole, { ease: seconds > 1 ? 'steady' : 'spring' });
  story.meanwhile(() => {
    story.wait(-seconds);
    story.puff(seconds > 1 ? 'dust' : 'sparkles', body.center, body.length * 0.55, {}, seconds * 0.7);
  });
  body.isGone = false;
  settle(story, body);
}
