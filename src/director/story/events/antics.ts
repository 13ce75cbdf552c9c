import { add } from '../../../library/modelling/placement.ts';
import { ANTICS, type Antic } from '../../../library/verbs/antics.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { FamilyEvent } from '../deed.ts';
import { mouthOf } from '../hands.ts';
import { partOf } from '../parts.ts';
import { hasFront, sideOf } from '../spots.ts';
import type { Story } from '../story.ts';
import { approach, settle } from '../travel.ts';
import { isAfloat } from '../waterline.ts';
import { colorOf } from './damage.ts';
import { comeUp } from './swimming.ts';
import { stickOutTongue } from './tongue.ts';

const ANTIC_SECONDS = 1.9;
/** The last is held while the clip ends. */
const ENCORE_SECONDS = 1.2;
/** Degrees from facing us. */
const VIEWS = { front: 14, flank: 72 };
/** Where a sleeper hangs, off the floor. */
const ROOST = 2.2;

/** Leaves sitting or lying, but not what it is on. */
function getUp(story: Story, body: Body): void {
  if (body.place.mount) return;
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

function hangUpsideDown(story: Story, body: Body): void {
  const [x, , z] = body.freePlace.position;
  story.move(body, 0.6, { position: [x, ROOST, z], yaw: 0, scale: body.size, aloft: true, tilt: [0, 180] });
  body.keep('stance', story.now, { kind: 'play', motion: 'idle' });
}

/** Something that is done with the body alone, turned to the camera and held long enough to be named. */
export const antic: FamilyEvent = (story, { beat, doer, what, to, isLast }) => {
  const body = doer ?? what;
  if (!body?.isShown) return 'impossible';
  const { motion, view, sheds, feels, reach, atRest, isTongueOut } = ANTICS[beat.does]!;
  const other = [what, to].find((each) => each?.isShown && each !== body);
  const wasDiving = comeUp(story, body);
  if (!atRest || body.keeps('stance') === 'sleep') getUp(story, body);
  if (beat.does === 'hang upside down') hangUpsideDown(story, body);
  else if (other && reach !== undefined) approach(story, body, other, reach);
  else if (hasFront(body) && !body.place.mount) {
    const side = other ? sideOf(other.center, body.center) : body.yaw < 0 ? -1 : 1;
    story.meanwhile(() => story.adjust(body, 0.3, { yaw: side * VIEWS[view ?? 'flank'] }));
  }

  if (motion === 'wings folded' && body.thing.plan === 'bird')
    story.gesture(body, `antic ${motion}`, ANTIC_SECONDS);
  else story.pose(body, `antic ${motion}`, ANTIC_SECONDS + (isLast ? ENCORE_SECONDS : 0), { blend: 0.3 });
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
