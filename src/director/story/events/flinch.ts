import { affords } from '../../../library/affordances.ts';
import type { Body } from '../body.ts';
import { along, freeSpot, type Side } from '../spots.ts';
import type { Story } from '../story.ts';
import { touchDown, travel } from '../travel.ts';
import { ground, topple } from './damage.ts';

export function flinch(story: Story, body: Body, side: Side): void {
  story.gesture(body, 'flinch', 0.7);
  story.feel(body, 'surprised', 1.4);
  const isLoose = !body.isLiving && !affords(body.thing, 'rooted') && body.thing.metres < 0.8;
  if (isLoose && body.host && !body.place.mount) {
    ground(story, body, side);
    touchDown(story, body);
    if (!affords(body.thing, 'rolls')) topple(story, body, side);
  } else if (isLoose && !body.host) {
    const place = freeSpot(story, body, {
      ...body.place,
      position: along(story, body, side, affords(body.thing, 'rolls') ? 4.5 : 1.6),
    });
    if (affords(body.thing, 'rolls')) travel(story, body, place);
    else story.move(body, 0.5, place, { arc: 0.6, ease: 'out', turns: [0, 1, 0] });
  } else if (body.isLiving && !body.host) {
    story.move(body, 0.4, freeSpot(story, body, { ...body.place, position: along(story, body, side, 0.7) }), {
      arc: 0.3,
      ease: 'out',
    });
  } else {
    story.pose(body, 'rattle', 0.3);
    story.wait(0.5);
  }
}
