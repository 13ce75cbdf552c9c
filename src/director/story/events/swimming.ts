import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { mouthOf } from '../hands.ts';
import { hasFront, yawToward } from '../spots.ts';
import type { Story } from '../story.ts';
import { travel } from '../travel.ts';
import { atDepth, isAfloat, SUBMERGED } from '../waterline.ts';
import { runStream } from './streams.ts';

/** Shares of a body's height that are under water. */
const DEPTH = { afloat: 0.25, dabbling: 0.3, gone: 1.25 };
/** Degrees forward. */
const PITCH = { diving: 70, dabbling: 105, surfacing: -35 };
const SPRAY_SECONDS = 2;

const isSwimming = (body: Body): boolean =>
  isAfloat(body) && (!body.host || affords(body.host.thing, 'liquid'));

const isUnder = (body: Body): boolean =>
  isSwimming(body) && body.place.position[Y] < -body.height * SUBMERGED * 0.9;

const surfaceOver = ({ center }: Body): Vec3 => [center[X], 0.15, center[Z] + 0.4];

function splash(story: Story, body: Body): void {
  story.puff('water', surfaceOver(body), Math.min(1.6, body.length * 0.45));
  story.sound('splash');
}

function turnSideOn(story: Story, body: Body): void {
  if (!body.place.mount) story.adjust(body, 0.25, { yaw: yawToward(body, body.yaw < 0 ? -1 : 1) * 1.15 });
}

/** Tips its tail up, goes right under, and leaves bubbles. What has no head only settles. */
function submerge(story: Story, body: Body): void {
  if (isUnder(body)) comeUp(story, body);
  story.coverage.holdBack();
  const tilt = [hasFront(body) ? PITCH.diving : 18, 0] as const;
  turnSideOn(story, body);
  story.adjust(body, 0.6, { ...atDepth(body, 0.1), tilt });
  splash(story, body);
  story.wait(0.25);
  story.adjust(
    body,
    1.1,
    { ...atDepth(body, DEPTH.gone * Math.max(1, (body.length / body.height) * 0.8)), tilt },
    { ease: 'in' },
  );
  story.puff('bubbles', surfaceOver(body), 0.8, {}, 0.5);
  story.adjust(body, 0.3, atDepth(body, DEPTH.gone));
}

/** Brings a diver back to the surface, and says whether it was under. */
export function comeUp(story: Story, body: Body): boolean {
  if (!isUnder(body)) return false;
  story.adjust(body, 0.9, { ...atDepth(body, 0), tilt: [hasFront(body) ? PITCH.surfacing : 0, 0] });
  splash(story, body);
  story.adjust(body, 0.5, atDepth(body, DEPTH.afloat));
  return true;
}

/** Puts its head in the water: tail up if it is afloat, and else from the bank. */
function dabble(story: Story, body: Body): void {
  const { place } = body;
  if (!isSwimming(body) || place.position[Y] > 0) {
    if (story.shore && !place.aloft && !body.host)
      travel(story, body, { ...destinationOf(story, body, 'to', undefined).place, yaw: yawToward(body, 1) });
    story.pose(body, 'antic head down', 1.8, { blend: 0.3 });
    story.wait(0.3);
    story.puff('water', [mouthOf(body)[X] + Math.sign(body.yaw) * 0.6, 0.2, body.center[Z]], 0.7, {}, 1.2);
    return story.wait(1.7);
  }
  turnSideOn(story, body);
  story.adjust(body, 0.5, { ...atDepth(body, DEPTH.dabbling), tilt: [PITCH.dabbling, 0] });
  splash(story, body);
  story.wait(1.5);
  story.adjust(body, 0.4, { ...place, tilt: undefined });
}

/** A fountain from the top of the head, or from a raised trunk onto the back. */
function spout(story: Story, body: Body, isOverItself: boolean): void {
  comeUp(story, body);
  turnSideOn(story, body);
  const { center, box, length } = body;
  const head: Vec3 = [
    (mouthOf(body)[X] * (isOverItself ? 3 : 1) + center[X]) / (isOverItself ? 4 : 2),
    box.max[Y],
    center[Z] + 0.3,
  ];
  const top = add(head, isOverItself ? [center[X] - head[X], 1, 0] : [0, 1.9, 0]);
  if (isOverItself) story.pose(body, 'antic shower', SPRAY_SECONDS + 0.3, { blend: 0.35 });
  story.coverage.see({ min: top, max: add(top, [0, 0.6, 0]) });
  story.coverage.holdBack();
  story.wait(0.3);
  story.sound('pour');
  runStream(story, 'water', head, top, 1.3, SPRAY_SECONDS);
  story.puff('water', top, length * 0.3, {}, SPRAY_SECONDS);
  if (isOverItself)
    story.puff('water', top, 1.5, { toward: add(center, [center[X] - head[X], 0, 0.8]) }, SPRAY_SECONDS);
  story.wait(SPRAY_SECONDS);
}

/** What is done at the surface of water. */
export const swimming: FamilyEvent = (story, deed, asUsual) => {
  const { verb, beat, where } = deed;
  const body = deed.doer ?? deed.what;
  if (!body) return 'impossible';
  if (verb.kind === 'emit') return spout(story, body, beat.does === 'spray itself');
  if (verb.kind === 'act') return dabble(story, body);
  if (!isSwimming(body)) return asUsual(story, deed);
  if (!isOneOf(where, ['up', 'out of'])) return submerge(story, body);
  if (!isUnder(body) && where === 'up' && deed.staysUp) return asUsual(story, deed);
  if (!isUnder(body)) story.adjust(body, 0.7, atDepth(body, DEPTH.gone));
  story.coverage.holdBack();
  story.puff('bubbles', surfaceOver(body), 0.8);
  comeUp(story, body);
  story.wait(0.4);
};
