// What is done with a thing in the hand: smelling it, looking through it, holding it out, or tapping with it.
import { boundsOf } from '../../../../library/measure.ts';
import { add } from '../../../../library/modelling/placement.ts';
import type { Carriage } from '../../../../library/verbs/verb.ts';
import type { Stuff } from '../../../../screenplay/cues.ts';
import type { MotionName } from '../../../../screenplay/motions.ts';
import type { BodyPart, Feeling } from '../../../../screenplay/terms.ts';
import { clamp, footOf, Y } from '../../../block/group.ts';
import { grasp, mouthOf, ownPoint, pickUp, placeBy } from '../../hands.ts';
import { contactOn, sideOf, summitOf } from '../../spots.ts';
import { approach, face, settle, turnToUs } from '../../travel.ts';
import { holdUp } from '../handheld.ts';
import { stickOutTongue } from '../tongue.ts';
import { getTo, workAt, workshop, type Handiwork } from './trimmings.ts';

/** The most of its host's height that a percher may be. */
const PERCHED = 0.38;
const SECONDS = 1.8;

interface Sensing {
  carriage: Carriage;
  motion?: MotionName;
  /** What goes from the mouth to the thing or, for a smell, comes off the thing. */
  stuff?: Stuff;
  feels?: Feeling;
}

const SMELLING: Sensing = {
  carriage: 'at the mouth',
  motion: 'antic eyes shut',
  stuff: 'smoke',
  feels: 'happy',
};
const BY_VERB: Partial<Record<string, Sensing>> = {
  sniff: SMELLING,
  smell: SMELLING,
  blow: { carriage: 'at the mouth', motion: 'antic puff', stuff: 'air' },
  whistle: { carriage: 'at the mouth', motion: 'antic puff', stuff: 'notes' },
  kiss: { carriage: 'at the mouth', motion: 'antic eyes shut', stuff: 'hearts' },
  lick: { carriage: 'at the mouth', motion: 'chew', feels: 'happy' },
  listen: { carriage: 'at the ear', stuff: 'notes' },
};
const BY_PART: Partial<Record<BodyPart, Carriage>> = {
  head: 'at the ear',
  face: 'at the eye',
  mouth: 'at the mouth',
};

/** Brings a thing up to the nose, the mouth, the eye or the ear. */
const sense: Handiwork = (story, { beat, doer, what, to, where }) => {
  if (!doer) return 'impossible';
  const usual = where === 'through' ? 'at the eye' : (BY_PART[beat.part!] ?? 'before the eyes');
  const { carriage, motion, stuff, feels } = BY_VERB[beat.does] ?? { carriage: usual };
  holdUp(story, doer, what, carriage);
  // From the front, the thing would hide the face.
  if (carriage !== 'at the ear')
    face(story, doer, to?.center ?? add(doer.center, [doer.yaw < 0 ? -1 : 1, 0, 0]));
  story.coverage.insert(story.now, [what], doer);
  if (motion) story.pose(doer, motion, SECONDS);
  if (carriage === 'before the eyes') story.aim(doer, 'head', what.center, SECONDS);
  if (feels) story.feel(doer, feels, SECONDS);
  if (beat.does === 'lick')
    for (const pause of [0.2, 1])
      story.meanwhile(() => (story.wait(pause), stickOutTongue(story, doer, what.center)));
  if (stuff === 'air')
    story.puff(
      stuff,
      mouthOf(doer),
      0.9,
      { toward: add(what.center, [Math.sign(doer.yaw) * 1.2, 0, 0.3]) },
      SECONDS,
    );
  else if (stuff) story.puff(stuff, summitOf(what), stuff === 'smoke' ? 0.3 : 0.8, {}, SECONDS - 0.4);
  story.wait(SECONDS);
  grasp(story, doer, what);
};

/** Holds a thing out to whoever will take it or eat it next. */
const offer: Handiwork = (story, { doer, what, to }) => {
  if (!doer || !to) return 'impossible';
  pickUp(story, doer, what);
  approach(story, doer, to, what.length + 0.5);
  face(story, doer, to.center);
  const up = clamp((mouthOf(to)[Y] - doer.box.min[Y]) / doer.height - 0.2, 0.25, 0.75);
  const hand = ownPoint(doer, 0.1, up, 0.5);
  grasp(story, doer, what, 0.4, undefined, {
    place: placeBy(
      {
        socket: { at: hand, bone: 'body' },
        anchor: footOf(boundsOf(what.thing)),
        scale: (natural) => natural,
        yaw: -doer.yaw,
      },
      doer,
      what,
    ),
    hand,
  });
  story.aim(to, 'head', what.center, 1.4);
  story.wait(1.2);
};

/** A flier comes down on somebody's shoulder, or on a hand that is held out for it. */
const perch: Handiwork = (story, { beat, what: flier, to }) => {
  if (!to) return 'impossible';
  const side = sideOf(flier.center, to.center);
  const isOnHand = beat.part === 'hand';
  const position = ownPoint(to, -side * (isOnHand ? 0.42 : 0.27), isOnHand ? 0.45 : 0.5, 0.1);
  const limb = side < 0 ? 'hand' : 'other hand';
  turnToUs(story, to);
  to.keep(limb, story.now, { kind: 'aim', limb, point: ownPoint(to, -side * 0.42, 0.43, 0.1), own: true });
  story.aim(to, 'head', flier.center, 2);
  const scale = Math.min(flier.size, (flier.size * to.height * PERCHED) / flier.height) / to.size;
  const place = { position, yaw: 0, scale, mount: { figure: to.index, bone: 'root' } } as const;
  story.attach(flier, 'on', to, 1.2, place, { arc: 0.8, gait: 'fly' });
  settle(story, flier);
  story.feel(to, 'happy', 2);
  story.wait(1);
};

/** Taps a thing three times, with a finger, a knuckle or a `tool`. */
const rap: Handiwork = (story, { doer, what, tool }) => {
  if (!doer) return 'impossible';
  getTo(story, doer, what, tool);
  const spot = what.height < doer.height * 0.6 ? summitOf(what) : contactOn(what, doer);
  story.meanwhile(() => {
    for (let tap = 0; tap < 3; tap++) {
      story.wait(0.45);
      story.puff('stars', add(spot, [0, 0, 0.3]), 0.45);
      story.puff('noise', add(spot, [0, 0, 0.3]), 0.7);
      story.gesture(what, 'thump', 0.25);
    }
  });
  workAt(story, doer, what, 'tap', 1.4, tool);
};

export const eventFor = workshop<'senses'>({ sense, offer, perch, rap });
