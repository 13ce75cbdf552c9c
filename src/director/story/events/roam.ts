import type { Action } from '../../../screenplay/screenplay.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { along, freeSpot, roomySide, sideOf, standingAt, yawAtEase } from '../spots.ts';
import type { Story } from '../story.ts';
import { rouse, travel } from '../travel.ts';

/** In stage units: how far out one goes, how far of that one comes back, and how much nearer to us the turn is. */
const RUN = { out: 7.5, back: 5, swing: 1.6 };
const WALK = { out: 4.2, back: 1.5, swing: 1.2 };

/** The last pastime goes on through the hold on the result. */
const ENCORE_SECONDS = 1.4;

/** Whether a body walks or runs about on the floor, with nowhere to get to. */
export const isRoaming = (body: Body, where?: Where, gait?: Action): boolean =>
  body.isLiving &&
  !body.host &&
  !body.place.aloft &&
  !body.isHandInHand &&
  isOneOf(gait, ['walk', 'run']) &&
  isOneOf(where, [undefined, 'across', 'through']);

/** Keeps going for a while, out and part of the way back, since the floor is too short for a straight run. */
export function roam(
  story: Story,
  body: Body,
  seconds: number,
  isFirst: boolean,
  gait?: Action,
  ahead?: Body,
): void {
  const { out, back, swing } = gait === 'run' ? RUN : WALK;
  const side = ahead ? sideOf(ahead.center, body.center) : roomySide(body);
  rouse(story, body);
  const until = story.now + seconds;
  if (isFirst) story.now = 0;
  const [x, , z] = along(story, body, side, out);
  const turn = freeSpot(story, body, standingAt(story, body, [x, 0, z + swing], 0));
  const end = standingAt(
    story,
    body,
    [x - side * back, 0, turn.position[Z] - swing / 2],
    yawAtEase(body, side > 0 ? -1 : 1),
  );
  travel(story, body, freeSpot(story, body, end), {
    gait,
    seconds: until - story.now + (isFirst ? 0 : ENCORE_SECONDS),
    via: [turn.position],
    ease: 'steady',
  });
  story.now = until;
}
