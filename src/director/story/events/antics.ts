import { add } from '../../../library/modelling/placement.ts';
import { ANTICS, type Antic, type Touch } from '../../../library/verbs/antics.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { freeHold, mouthOf, ownPoint } from '../hands.ts';
import { partOf } from '../parts.ts';
import { contactOn, gapOnFloor, hasFront, sideOf, summitOf, yawToward } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, settle } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { colorOf } from './damage.ts';
import { comeUp } from './swimming.ts';
import { stickOutTongue } from './tongue.ts';
import { assume } from './postures.ts';
import type { Aim } from '../../../screenplay/cues.ts';

const ANTIC_SECONDS = 1.9;
/** The last is held while the clip ends. */
const ENCORE_SECONDS = 1.2;
/** Degrees from facing us. */
const VIEWS = { front: 14, flank: 72 };
/** Where a sleeper hangs, off the floor. */
const ROOST = 2.2;
const STROKE_SECONDS = 0.3;

/** Leaves sitting or lying, but not what it is on. */
function getUp(story: Story, body: Body): void {
  body.keep('bearing', story.now);
  if (body.place.mount || body.shelter) return;
  if (body.host && body.keeps('stance') === 'sleep' && body.thing.plan === 'biped')
    return assume(story, body, 'sit');
  if (body.isFallen && body.isLiving) story.adjust(body, 0.4, { tilt: undefined });
  settle(story, body);
}

function shed(story: Story, body: Body, [stuff, from]: NonNullable<Antic['sheds']>, other?: Body): void {
  const { center, box, length } = body;
  const sources: Record<typeof from, Vec3> = {
    mouth: add(mouthOf(body), [Math.sign(body.yaw) * 0.3, -0.15, 0.3]),
    head: partOf(body, 'head'),
    body: center,
    feet: [center[X], box.min[Y] + 0.2, box.max[Z]],
  };
  const color = stuff === 'crumbs' && other ? colorOf(other) : undefined;
  story.puff(stuff, sources[from], length * (from === 'body' ? 0.5 : 0.25), { color }, ANTIC_SECONDS - 0.4);
}

function lap(story: Story, body: Body, tip: Vec3): void {
  story.meanwhile(() => {
    for (const pause of [0.3, 0.9]) {
      story.wait(pause);
      stickOutTongue(story, body, tip);
    }
  });
}

/** Has a hand or a forepaw go to a point for a while. It does not wait. */
function reachOut(
  story: Story,
  body: Body,
  side: 1 | -1,
  point: Vec3,
  seconds: number,
  own?: Aim['own'],
): void {
  const limb = side > 0 ? 'hand' : 'other hand';
  body.cues.push({ kind: 'aim', limb, point, own, from: story.now, to: story.now + seconds });
}

function touchItself(story: Story, body: Body, { on, points, both }: Touch, seconds: number): void {
  const socket = body.thing.sockets?.[on];
  if (!socket?.width) return;
  const step = points.length > 1 ? STROKE_SECONDS : seconds;
  // An animal's chest is at its front end, and its belly is further back.
  const isBelow = on === 'body' && body.thing.plan !== 'biped';
  story.meanwhile(() => {
    for (let stroke = 0; stroke * step < seconds; stroke++) {
      const [out, up, forward] = points[stroke % points.length]!;
      for (const side of both ? ([1, -1] as const) : ([1] as const)) {
        const offset: Vec3 = isBelow ? [-out * 0.5, -0.9, up - 0.6] : [-out * side, up, forward];
        reachOut(story, body, side, add(socket.at, offset, socket.width! / 2), step, socket.bone ?? true);
      }
      story.wait(step);
    }
  });
}

/** Raises the left wrist with a watch on it, and looks at that. */
function checkWatch(story: Story, body: Body, watch?: Body): void {
  const [x, y, z] = body.thing.sockets?.hand?.at ?? [0, 0, 0];
  const scale = watch && (body.height * 0.2 * watch.size) / watch.length / body.size;
  const mount = { figure: body.index, bone: 'handL' };
  if (watch)
    story.attach(watch, 'worn', body, 0, {
      position: [-x + scale! * 0.9, y - scale!, z],
      yaw: 0,
      scale: scale!,
      mount,
    });
  reachOut(story, body, -1, ownPoint(body, 0, 0.42, 0.34), ANTIC_SECONDS + ENCORE_SECONDS, true);
}

/** Turns its back on a post or a trunk, and leans on it. */
function backOnto(story: Story, body: Body, post: Body): void {
  const side = sideOf(body.center, post.center);
  const box = post.boxBelow(body.height * 0.8);
  const x =
    (side < 0 ? box.min : box.max)[X] + side * body.length * (body.thing.plan === 'biped' ? 0.12 : 0.36);
  if (gapOnFloor(body.box, box) > 0.3) approach(story, body, post, 0);
  story.adjust(body, 0.5, {
    position: [x, body.place.position[Y], post.center[Z] + 0.3],
    yaw: yawToward(body, side),
  });
}

function hangUpsideDown(story: Story, body: Body): void {
  const [x, , z] = body.freePlace.position;
  story.move(body, 0.6, { position: [x, ROOST, z], yaw: 0, scale: body.size, aloft: true, tilt: [0, 180] });
  body.keep('stance', story.now, { kind: 'play', motion: 'idle' });
}

/** Something that is done with the body alone, turned to the camera and held long enough to be named. */
export const antic: FamilyEvent = (story, { beat, doer, what, to, tool, isLast }) => {
  const body = doer ?? what;
  if (!body?.isShown) return 'impossible';
  const { motion, view, sheds, feels, reach, atRest, isTongueOut, touches, lasts } = ANTICS[beat.does]!;
  const other = [what, to].find((each) => each?.isShown && each !== body);
  const wasDiving = comeUp(story, body);
  const wakes = body.keeps('stance') === 'sleep' && motion !== 'eyes shut' && motion !== 'flail';
  if (!atRest || wakes) getUp(story, body);
  if (touches) freeHold(story, body);
  if (beat.does === 'check its watch') checkWatch(story, body, tool);
  if (beat.does === 'hang upside down') hangUpsideDown(story, body);
  else if (other && motion === 'scratch back' && !body.host) backOnto(story, body, other);
  else if (other && reach !== undefined) approach(story, body, other, reach);
  else if (hasFront(body) && !body.place.mount && !body.isFallen) {
    const side = other ? sideOf(other.center, body.center) : body.yaw < 0 ? -1 : 1;
    story.meanwhile(() => story.adjust(body, 0.3, { yaw: side * VIEWS[view ?? 'flank'] }));
  }

  const seconds = ANTIC_SECONDS + (isLast ? ENCORE_SECONDS : 0);
  // One that is on its back has its paws free as it is.
  const pose = `antic ${touches && body.isFallen ? 'eyes shut' : motion}` as const;
  if (motion === 'wings folded' && body.thing.plan === 'bird') story.gesture(body, pose, ANTIC_SECONDS);
  else if (lasts) body.keep('bearing', story.now, { kind: 'pose', motion: pose, blend: 0.3 });
  else story.pose(body, pose, seconds, { blend: 0.3 });
  if (touches) touchItself(story, body, touches, seconds);
  if (motion === 'tiptoe')
    story.coverage.see({ min: body.center, max: add(summitOf(body), [0, body.height * 0.35, 0]) });
  if (other && motion === 'swipe')
    reachOut(story, body, body.yaw > 0 ? 1 : -1, contactOn(other, body), ANTIC_SECONDS - 0.2);
  if (sheds)
    shed(
      story,
      body,
      sheds[0] === 'noise' && (wasDiving || isAfloat(body)) ? ['water', sheds[1]] : sheds,
      other,
    );
  if (feels) story.feel(body, feels, ANTIC_SECONDS);
  if (motion === 'reel' && body.isLiving) shed(story, body, ['stars', 'head']);
  if (isTongueOut)
    lap(story, body, other?.center ?? add(mouthOf(body), [Math.sign(body.yaw) * 1.3, 0.4, 0.3]));
  if (other && reach !== undefined) {
    story.aim(body, 'head', other.center, ANTIC_SECONDS);
    if (motion === 'swipe' || motion === 'peck') story.pose(other, 'rattle', ANTIC_SECONDS * 0.7);
  }
  story.wait(ANTIC_SECONDS + 0.1);
};
