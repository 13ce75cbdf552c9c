import { isA, type Actor } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import { fixOn, grasp, isPortable } from '../hands.ts';
import { lengthAfterChange } from '../sizes.ts';
import { freeSpot, gapOnFloor, standingAt } from '../spots.ts';
import type { Story } from '../story.ts';
import { settle } from '../travel.ts';
import { isAirborne } from '../waterline.ts';

/** Swaps a body for one of another model, which takes over its place, its id and all that it carries. */
export function becomeForm(story: Story, body: Body, form: Actor): Body | undefined {
  const peer = story.bodies.find((other) => other !== body && other.isShown && isA(other.actor, 'person'));
  const length =
    peer && isA(form, 'person') && !isA(body.actor, 'person') ? peer.length : lengthAfterChange(body, form);
  const next = story.enlistUnseen(form, length, body.freePlace.position);
  if (!next) return undefined;
  const { host, bond } = body;
  const size = Math.max(body.length, next.length);
  story.sound('magic');
  story.puff('dust', body.center, size * 0.4, { color: '#ffffff' }, 0.25);
  story.puff('sparkles', body.center, size * 0.55, {}, 0.5);
  const yaw = next.isLiving === body.isLiving && !form.thing.flat ? body.yaw : next.figure.yaw;
  const isSupported = host !== undefined && !body.place.mount;
  const place = isSupported
    ? { ...body.place, yaw, scale: next.size }
    : isAirborne(body) && !next.isLiving
      ? { ...body.place, yaw, scale: next.size, tilt: undefined }
      : standingAt(story, next, body.center, yaw);
  const [worn, held] = [story.guestsOf(body, 'worn'), story.guestsOf(body, 'held')];
  story.meanwhile(() => story.adjust(body, 0.6, { scale: 0 }, { ease: 'in', turns: [0, 1, 0] }));
  body.isGone = true;
  story.wait(0.2);
  story.move(next, 0, { ...place, scale: 0 });
  const holder = bond === 'held' && !next.isLiving && isPortable(next, host!) ? host : undefined;
  story.meanwhile(() =>
    holder
      ? grasp(story, holder, next, 0.3)
      : story.move(next, 0.8, isSupported ? place : freeSpot(story, next, place), { ease: 'spring' }),
  );
  if (isSupported) Object.assign(next, { host, bond });
  settle(story, next);
  for (const garment of worn) story.meanwhile(() => fixOn(story, next, garment, 0.3));
  for (const item of held) story.meanwhile(() => grasp(story, next, item, 0.3));
  for (const bodies of story.members.values()) if (bodies.includes(body)) bodies[bodies.indexOf(body)] = next;
  // Whoever worked the change stays in the picture.
  const witness = story.bodies.find(
    (other) =>
      other !== next &&
      other.isLiving &&
      other.isShown &&
      !other.isGone &&
      gapOnFloor(other.box, next.box) < 3,
  );
  story.coverage.favour(story.now, witness ? undefined : next, witness ? [witness, next] : []);
  story.wait(0.9);
  return next;
}
