import { affords } from '../../../library/affordances.ts';
import { boundsOf } from '../../../library/measure.ts';
import { middle, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';
import { remove } from './damage.ts';

/** Heights off the floor. */
const HEIGHT = { high: 3, low: 0.3 };
/** Times its own length, which takes a line out of the top of the frame. */
const STRETCH = 14;
const SWING = { reach: 2.4, degrees: 24, sag: 0.9, seconds: 0.95 };

const lineOf = (story: Story, body: Body): Body | undefined =>
  story.guestsOf(body, 'worn').find(({ thing }) => affords(thing, 'tethered'));

export const isDangling = (story: Story, body: Body): boolean => lineOf(story, body) !== undefined;

/** Lets go of a line, to go elsewhere. */
export function cutLoose(story: Story, body: Body): void {
  const line = lineOf(story, body);
  if (line) remove(story, line, 0.15);
}

/** Hangs a body up on a line. */
export function suspend(story: Story, body: Body, line: Body): void {
  const [x, , z] = body.freePlace.position;
  const own = boundsOf(body.thing);
  story.move(body, 0, { position: [x, HEIGHT.high, z], yaw: body.yaw, scale: body.size, aloft: true });
  story.attach(line, 'worn', body, 0, {
    position: [0, middle(own, Y), own.min[Z] * 0.3],
    yaw: 0,
    scale: 1 / body.size,
    squash: [1, STRETCH, 1],
    mount: { figure: body.index, bone: 'root' },
  });
  if (body.thing.plan === 'biped') body.keep('stance', story.now, { kind: 'pose', motion: 'leap' });
}

/** To and fro, leaning so that the line points at one spot overhead. */
export function swing(story: Story, body: Body, isWide: boolean): void {
  const { place } = body;
  const [x, y, z] = place.position;
  const share = isWide ? 1 : 0.25;
  story.coverage.holdBack();
  for (const side of [-1, 1, -1, 0]) {
    if (isWide) story.sound('whoosh');
    story.move(
      body,
      SWING.seconds * (isWide ? 1 : 0.5),
      {
        ...place,
        yaw: 0,
        position: [x + side * SWING.reach * share, y, z],
        tilt: [0, side * SWING.degrees * share],
      },
      { arc: -SWING.sag * share },
    );
  }
  story.move(body, 0.2, place);
}

/** Down its line, or back up it. */
export function payOut(story: Story, body: Body, isDown: boolean): void {
  const { position } = body.place;

  story.coverage.holdBack();
  story.sound(isDown ? 'sink' : 'rise');
  story.move(
    body,
    1.6,
    { ...body.place, position: [position[X], HEIGHT[isDown ? 'low' : 'high'], position[Z]] },
    { gait: isDown ? undefined : 'walk' },
  );
}
