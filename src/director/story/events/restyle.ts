import { partsCalled } from '../../../library/materials/details.ts';
import { boundsOf, boundsOfParts } from '../../../library/measure.ts';
import type { Bounds } from '../../../library/model.ts';
import { longestSide, middle, span, Y, Z } from '../../block/group.ts';
import type { Actor } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import type { Story } from '../story.ts';
import { closeInOn } from './close-up.ts';

const SECONDS = { before: 0.7, wipe: 1.6, after: 0.6 };
/** Two models that differ in height by more than this share cannot be seen as one thing. */
const LIKENESS = 0.12;

/** The part of a body that is about to change, in its own units. */
function changingPartOf(body: Body, { variant }: Actor): Bounds {
  const whole = boundsOf(body.thing);
  const word = variant?.details?.at(-1)?.part ?? (variant?.look && 'hair');
  const parts = word ? partsCalled(body.thing, word) : [];
  const front = parts.filter((part) => boundsOfParts([part]).max[Z] > middle(whole, Z));
  // Of a car's lights or wheels, those in front are enough.
  const shown = front.length > 0 && body.thing.plan === 'wheeled' ? front : parts;
  return shown.length > 0 ? boundsOfParts(shown) : whole;
}

/** Turns a body into another of the same shape, from the bottom up. False if it cannot be done that way. */
export function restyle(story: Story, body: Body, form: Actor): boolean {
  const growth = span(boundsOf(form.thing), Y) / span(boundsOf(body.thing), Y);
  const bearsAnything = story.bodies.some((other) => other.host === body && other.place.mount);
  if (bearsAnything || Math.abs(growth - 1) > LIKENESS || form.variant?.has?.length) return false;
  const next = story.enlistUnseen(form, longestSide(boundsOf(form.thing)) * body.size, body.place.position);
  if (!next) return false;
  const peers = story.members.get(form.id ?? '') ?? [];
  closeInOn(story, body, changingPartOf(body, form));
  story.wait(SECONDS.before);
  story.sound('magic');

  Object.assign(next, { host: body.host, bond: body.bond });
  Object.assign(next.figure, { phase: body.figure.phase, action: body.figure.action });
  next.keepUp(body);
  const { now: from } = story;
  const to = from + SECONDS.wipe;
  next.move(from, 0, body.place);
  next.cues.push({ kind: 'wipe', shows: true, from, to });
  body.cues.push({ kind: 'wipe', shows: false, from, to });
  body.move(to, 0, { ...body.place, scale: 0 });
  body.isGone = true;
  for (const guest of story.guestsOf(body, 'on', 'in')) guest.host = next;
  if (peers.includes(body)) peers[peers.indexOf(body)] = next;
  story.coverage.holdBack();
  story.wait(SECONDS.wipe + SECONDS.after);
  return true;
}
