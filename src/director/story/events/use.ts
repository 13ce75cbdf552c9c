import { affords } from '../../../library/affordances.ts';
import { boundsOf } from '../../../library/measure.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import { TINTS } from '../../../library/vocabulary/looks.ts';
import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import { middle, span, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { hasHands, holds, isPortable, ownPoint, pickUp, setAside, setDown } from '../hands.ts';
import { PARTS_UNDER } from '../parts.ts';
import { contactOn, roomySide, sideOf } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, face, leap, rouse } from '../travel.ts';
import { appear, recolor } from './forms.ts';
import { suffer } from './blows.ts';
import { colorOf } from './damage.ts';
import { goAlong } from './go-along.ts';
import { holdUp } from './handheld.ts';
import { deliver } from './deliver.ts';
import { isStroke, toil } from './strokes.ts';
import { tend } from './tend.ts';

type Use = Deed<VerbOf<'use'>> & { doer: Body };

const SCRIBBLE = { dots: 26, inks: ['#1f3fd0', '#e8303a'] as Hex[] };

/** What work does to its object, as it goes on. */
const LEAVINGS: Record<
  NonNullable<VerbOf<'use'>['leaves']>,
  (story: Story, work: Body, seconds: number) => void
> = {
  folded(story, cloth, seconds) {
    const { position, scale, mount } = cloth.place;
    // In the hands it shrinks toward its own origin, which would take it out of them.
    const height = mount ? middle(boundsOf(cloth.thing), Y) * scale : 0;
    for (const squash of [
      [0.55, 1, 0.5],
      [0.6, 0.45, 0.6],
    ] as const) {
      story.wait(seconds / 2 - 0.6);
      story.adjust(cloth, 0.4, { squash, position: add(position, [0, height * (1 - squash[Y]), 0]) });
    }
  },
  trimmed: (story, work, seconds) => story.adjust(work, seconds, { squash: [0.88, 0.72, 0.88] }),
  painted: (story, work, seconds) =>
    recolor(story, work, { color: colorOf(work) === TINTS.blue ? 'red' : 'blue' }, seconds),
  finished(story, work, seconds) {
    story.wait(seconds * 0.7);
    if (hasPose(work, 'on')) setState(story, work, 'on');
  },
  halved(story, work, seconds) {
    story.wait(seconds - 0.4);
    suffer(story, work, affords(work.thing, 'rooted') ? 'topple' : 'split', 1);
  },
  flattened: (story, work, seconds) => story.adjust(work, seconds, { squash: [1.35, 0.45, 1.35] }),
  marked(story, { box, center }, seconds) {
    const [width, height] = [Math.min(span(box, X), 1.8) * 0.3, Math.min(span(box, Y), 1.8) * 0.28];
    for (let dot = 0; dot < SCRIBBLE.dots; dot++) {
      const share = dot / SCRIBBLE.dots;
      const at: Vec3 = [
        center[X] + Math.sin(share * 11) * width,
        center[Y] + (1 - 2 * share) * height,
        box.max[Z] + 0.03,
      ];
      story.wait(seconds / (SCRIBBLE.dots + 2));
      story.puff('ink', at, 0.05, { color: SCRIBBLE.inks[Math.floor(share * SCRIBBLE.inks.length)] });
    }
  },
};

/** Bats a toy one way, and then again. */
function playWith(story: Story, doer: Body, toy: Body): void {
  story.feel(doer, 'happy', 3.5);
  if (holds(doer, toy)) setDown(story, toy);
  for (let pat = 0; pat < 2; pat++) {
    approach(story, doer, toy, 0.1, { side: pat ? (roomySide(toy) > 0 ? -1 : 1) : undefined, gait: 'run' });
    deliver(story, doer, toy, hasHands(doer) ? 'foot' : 'hand');
    story.sound('boing');
    suffer(story, toy, 'flinch', sideOf(toy.center, doer.center));
  }
}

/** Two bound about each other in turn. */
function romp(story: Story, pair: [Body, Body]): void {
  approach(story, ...pair, 0.5, { gait: 'run' });
  face(story, pair[1], pair[0].center);
  story.together(pair, (body, turn) => {
    story.feel(body, 'laughing', 2.8);
    story.wait(turn * 0.45);
    for (const height of body.host ? [] : [1.1, 1.1]) leap(story, body, body.place, height);
  });
}

function bathe(story: Story, { verb, doer, seconds }: Use, pool?: Body): void {
  goAlong(story, doer, { where: 'into', anchor: pool });
  if (verb.stuff) story.puff(verb.stuff, doer.center, doer.length * 0.5, {}, seconds);
  story.pose(doer, 'preen', seconds);
  story.wait(seconds);
}

/** What is in the doer's hand: the tool or, for a book or a guitar, the object itself. */
function inHandFor({ verb: { motion }, doer, what, to, tool }: Use): Body | undefined {
  const isHeldItself =
    what &&
    !isStroke(motion) &&
    (holds(doer, what) ||
      (what.thing.metres < 1.2 && !what.host?.isLiving && !(motion === 'work' && what.host && !to)));
  return [tool, isHeldItself ? what : undefined].find(
    (item) => item && !item.isLiving && isPortable(item, doer),
  );
}

/** Brings a doer to its work with its tool in hand, and gives the two. */
export function getReady(story: Story, deed: Use): { inHand?: Body; work?: Body } {
  const { verb, doer, what, to } = deed;
  const { motion, carriage } = verb;
  const device =
    carriage && [deed.tool, what, to].find((item) => item && isPortable(item, doer) && !item.isLiving);
  if (device) {
    holdUp(story, doer, device, carriage);
    const subject = [what, to].find((body) => body?.isShown && body !== device);
    if (subject && carriage === 'at the eye') {
      story.wait(0.1);
      face(story, doer, subject.center);
    }
    return { inHand: device };
  }
  const inHand = inHandFor(deed);
  const work = [what, to].find((body) => body && body !== inHand && body !== doer);
  for (const item of story.guestsOf(doer, 'held'))
    if (item !== inHand && item !== work) setAside(story, item);
  if (inHand) pickUp(story, doer, inHand, work);
  if (work && !holds(doer, work)) approach(story, doer, work, 0.15);
  else if (!work && (motion === 'sweep' || motion === 'dig')) rouse(story, doer);
  if (!work && isStroke(motion)) face(story, doer, add(doer.center, [roomySide(doer), 0, 0]));
  return { inHand, work };
}

function spotOf({ verb: { motion }, doer }: Use, work?: Body): Vec3 {
  if (!work)
    return doer.pointOf(ownPoint(doer, 0.1, motion === 'sweep' || motion === 'dig' ? 0 : 0.35, 0.55));
  if (work.height >= doer.height) return contactOn(work, doer);
  return add(work.center, [0, motion === 'write' ? 0 : work.height * 0.4, 0]);
}

function labour(story: Story, deed: Use): void {
  const { verb, beat, doer, what, form, seconds } = deed;
  const { motion, stuff, leaves } = verb;
  const { inHand, work } = getReady(story, deed);
  const spot = spotOf(deed, work);
  const color = stuff === 'crumbs' && work ? colorOf(work) : undefined;
  if (stuff) story.puff(stuff, spot, stuff === 'stars' ? 0.5 : 0.9, { color }, seconds - 0.2);
  const played = motion === 'play' ? (work ?? inHand)?.thing : undefined;
  if (played && (played.flat ?? (affords(played, 'musical') || !inHand)))
    story.puff('notes', add(doer.center, [0.6, doer.height * 0.2, 0]), 1.1, {}, seconds);
  if (work && !work.isLiving && !holds(doer, work) && leaves !== 'marked')
    story.pose(work, 'shiver', seconds - 0.2);
  if (what && leaves && !form && !what.isLiving)
    story.meanwhile(() => LEAVINGS[leaves](story, what, seconds));
  if (inHand && hasPose(inHand, 'on')) story.meanwhile(() => setState(story, inHand, 'on'));
  if (work && form) story.meanwhile(() => recolor(story, work, form, seconds));
  if (beat.text)
    story.lines.push({
      as: 'caption',
      text: beat.text,
      from: story.now + 0.5,
      to: story.now + seconds + 0.3,
    });
  if (motion === 'play' && work && !inHand) return toil(story, doer, 'pound', spot, seconds);
  if (isStroke(motion)) return toil(story, doer, motion, spot, seconds, inHand);
  if (work && motion === 'work' && !holds(doer, work)) return toil(story, doer, 'write', spot, seconds);

  if (motion === 'swipe' || motion === 'speak') story.pose(doer, motion, seconds);
  else if (!verb.carriage) story.play(doer, motion, seconds, { upper: hasHands(doer) });
  if (motion === 'speak')
    story.puff('noise', add(doer.center, [0, doer.height * 0.2, 0.6]), 0.8, {}, seconds - 0.4);
  const watched = work ? spot : motion === 'work' || motion === 'read' ? inHand?.center : undefined;
  if (watched) story.aim(doer, 'head', watched, seconds);
  story.wait(seconds);
}

export const use: Event<'use'> = (story, deed) => {
  const { verb, beat, doer, what, to, tool, where, seconds } = deed;
  const { motion, stuff } = verb;
  const target = what ?? to;
  if (!doer) {
    if (!target) return 'impossible';
    story.pose(target, 'rattle', 1.2);
    if (verb.leaves && !deed.form) story.meanwhile(() => LEAVINGS[verb.leaves!](story, target, 1.4));
    if (deed.form) story.meanwhile(() => recolor(story, target, deed.form!, 1.4));
    if (stuff) story.puff(stuff, target.center, target.length * 0.5, {}, 1.2);
    story.wait(1.4);
    return verb.leaves ? undefined : 'gesture';
  }
  if (what && !what.isShown && !what.host && verb.reveals) {
    labour(story, { ...deed, doer, what: undefined });
    appear(story, what, 0.5, doer);
    story.feel(doer, 'happy', 2);
    return story.wait(0.6);
  }
  const thing = target ?? tool;
  const isToy =
    thing &&
    !thing.isLiving &&
    !affords(thing.thing, 'musical') &&
    (affords(thing.thing, 'rolls') || (!hasHands(doer) && isPortable(thing, doer)));
  if (motion === 'play' && thing?.isLiving) return romp(story, [doer, thing]);
  if (motion === 'play' && isToy && (!thing.place.mount || holds(doer, thing)))
    return playWith(story, doer, thing);
  const isBath = to
    ? affords(to.thing, 'liquid') || (to.thing.motions?.full !== undefined && to.length > doer.length)
    : story.hasWater;
  if (where === 'into' && !what && isBath) return bathe(story, { ...deed, doer }, to);

  // To tie a scarf round somebody is to put it on them, and to straighten their hat is to work at their head.
  const isWorn = what?.bond === 'worn';
  const subject = [to, what, deed.from, deed.from?.host, isWorn ? what.host : undefined].find(
    (body) => body?.isLiving,
  );
  const item = what?.isLiving === false && !isWorn && subject ? what : undefined;
  const part = beat.part ?? (isWorn || item?.thing.wornOn ? PARTS_UNDER[what!.thing.wornOn!] : undefined);
  if (part) return tend(story, doer, subject ?? doer, { part, seconds, stuff, item, tool });
  labour(story, { ...deed, doer });
};
