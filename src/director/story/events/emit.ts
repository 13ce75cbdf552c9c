import { affords } from '../../../library/affordances.ts';
import { add } from '../../../library/modelling/placement.ts';
import { POURINGS } from '../../../library/pourings.ts';
import type { VerbOf } from '../../../library/verbs/verb.ts';
import type { SoundEffect, Stuff } from '../../../screenplay/cues.ts';
import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import { clamp, X, Y, Z } from '../../block/group.ts';
import type { Body } from '../body.ts';
import type { Deed, Event } from '../deed.ts';
import { destinationOf } from '../destinations.ts';
import { fitGuest } from '../sizes.ts';
import {
  hasHands,
  holds,
  isPortable,
  letGo,
  mouthOf,
  ownPoint,
  pickUp,
  pointHeld,
  setDown,
} from '../hands.ts';
import { along, hasFront, roomySide, sideOf, summitOf } from '../spots.ts';
import { hasPose, setState } from '../states.ts';
import type { Story } from '../story.ts';
import { approach, face, leap, splashColorOf } from '../travel.ts';
import { callOut } from './calls.ts';
import { burn } from './burn.ts';
import { colorOf, remove, topple } from './damage.ts';
import { flight } from './flight.ts';
import { goAlong } from './go-along.ts';
import { deliverTo } from './handle.ts';
import { runStream } from './streams.ts';

type Emission = Deed<VerbOf<'emit'>>;

const STREAM_SECONDS = 1.4;
const MOST_FILLED = 3;
/** Anything smaller can be blown away. */
const LIGHT_METRES = 1.2;
const SOUNDS: Partial<Record<Stuff, SoundEffect>> = {
  water: 'pour',
  crumbs: 'scrape',
  fire: 'flame',
  air: 'wind',
  sparkles: 'magic',
  bubbles: 'pop',
};

/** What a stream does to what it falls on. */
function drench(story: Story, target: Body, stuff: Stuff): void {
  if (stuff === 'fire')
    return hasPose(target, 'on') ? setState(story, target, 'on') : burn(story, target, STREAM_SECONDS + 0.6);
  if (stuff === 'sparkles') return story.puff(stuff, target.center, target.length * 0.6, {}, 0.8);
  const isFlame = target.thing.bones?.flame !== undefined && hasPose(target, 'off');
  if (isFlame && (stuff === 'air' || stuff === 'water')) {
    story.puff('smoke', summitOf(target), 0.7, {}, 1);
    return setState(story, target, 'off');
  }
  for (const flames of stuff === 'water' ? story.guestsOf(target, 'worn') : [])
    if (flames.thing.bones?.flame) story.meanwhile(() => remove(story, flames, 0.8));
  if (stuff === 'air' && target.thing.category === 'plant' && hasPose(target, 'empty')) {
    story.puff(
      'crumbs',
      summitOf(target),
      1.4,
      { toward: add(summitOf(target), [3, 1.5, 0]), color: colorOf(target) },
      0.8,
    );
    return setState(story, target, 'empty');
  }
  if (stuff === 'water' && hasPose(target, 'full')) return setState(story, target, 'full');
  story.pose(target, stuff === 'air' ? 'shiver' : 'wag', 0.8);
  story.feel(target, 'surprised', 1.8);
  if (stuff === 'water' && target.thing.category === 'plant')
    story.adjust(target, 0.9, { scale: (target.size *= 1.2) }, { ease: 'spring' });
}

function stream(
  story: Story,
  stuff: Stuff,
  from: Vec3,
  to: Vec3,
  size: number,
  target?: Body,
  color?: Hex,
): void {
  const sound = SOUNDS[stuff];
  if (sound) story.sound(sound);
  runStream(story, stuff, from, to, size, STREAM_SECONDS, color);
  story.coverage.see({ min: to, max: to });
  story.meanwhile(() => {
    story.wait(0.5);
    if (target) drench(story, target, stuff);
  });
  story.wait(STREAM_SECONDS + 0.2);
}

function pour(story: Story, { verb, doer, what, to, tool }: Emission): void {
  // "Waters the plant" names what is poured on, and "pours the milk" what is poured.
  const [vessel, target] = verb.tool ? [tool, what ?? to] : [what ?? tool, to];
  if (!doer?.isLiving || !vessel || !isPortable(vessel, doer)) {
    const source = vessel ?? doer ?? target!;
    if (source === target)
      return stream(story, verb.stuff, add(summitOf(target), [-0.4, 2.2, 0]), summitOf(target), 0.7, target);
    const side = target ? sideOf(target.center, source.center) : roomySide(source);
    if (!source.isLiving && !affords(source.thing, 'rooted')) topple(story, source, side);
    if (hasPose(source, 'empty')) story.meanwhile(() => setState(story, source, 'empty'));
    const end: Vec3 = target
      ? summitOf(target)
      : [source.center[X] + side * (source.length * 0.5 + 1), 0, source.center[Z] + 0.3];
    return stream(
      story,
      verb.stuff,
      add(source.center, [side * source.length * 0.3, 0, 0.3]),
      end,
      0.8,
      target,
    );
  }
  const loose = verb.tool
    ? story.guestsOf(doer, 'held').find((item) => item !== vessel && item !== target)
    : vessel;
  // Beans or apples are not a vessel: they themselves go in.
  if (
    loose &&
    target &&
    !loose.thing.sockets?.spout &&
    !loose.thing.sockets?.inside &&
    !POURINGS.has(loose.actor.name) &&
    !affords(loose.thing, 'drinkable') &&
    target.thing.sockets?.inside
  ) {
    pickUp(story, doer, loose);
    deliverTo(story, doer, loose, { to: target, where: 'into' });
    story.puff('crumbs', summitOf(target), 0.7, { color: colorOf(loose) });
    return drench(story, target, 'water');
  }
  if (target && holds(doer, target)) setDown(story, target);
  pickUp(story, doer, vessel);
  if (target) approach(story, doer, target, 0.35);
  const side = target ? sideOf(target.center, doer.center) : doer.yaw < 0 ? -1 : 1;
  const end: Vec3 = target
    ? summitOf(target)
    : [doer.center[X] + side * doer.height * 0.65, 0, doer.center[Z] + 0.5];
  const height = clamp(end[Y] + 0.9, doer.box.min[Y] + doer.height * 0.5, doer.box.max[Y] * 0.85);
  const hand: Vec3 = [doer.center[X] + side * doer.height * 0.4, height, end[Z] + 0.2];
  story.aim(doer, 'hand', hand, STREAM_SECONDS + 0.6);
  story.aim(doer, 'head', end, STREAM_SECONDS + 0.6);
  const straighten = pointHeld(story, vessel, -35, 0.4);
  if (hasPose(vessel, 'empty')) story.meanwhile(() => setState(story, vessel, 'empty'));
  // Whatever is in it comes out.
  const contents = story.guestsOf(vessel, 'in');
  for (const guest of target ? contents : [])
    story.meanwhile(() => {
      fitGuest(guest, target!, 'in', contents.length);
      const { place, ends } = destinationOf(
        story,
        guest,
        target!.thing.sockets?.inside ? 'into' : 'onto',
        target,
      );
      story.wait(0.4);
      if (ends) story.attach(guest, ...ends, 0.7, place, { arc: 0.3 });
    });
  stream(
    story,
    verb.stuff,
    hasHands(doer) ? add(hand, [side * vessel.length * 0.5, 0, 0]) : mouthOf(doer),
    end,
    0.62,
    target,
    contents[0] ? colorOf(contents[0]) : POURINGS.get(vessel.actor.name),
  );
  straighten();
}

/** A wind that carries a light thing off: somebody's breath, or else the weather. */
function blowOff(story: Story, item: Body, { doer, to, where }: Emission): void {
  if (doer?.isLiving) approach(story, doer, item, 1);
  if (doer?.isLiving) story.gesture(doer, 'blow', 1.6);
  story.sound('wind');
  const from = doer ? mouthOf(doer) : add(item.center, [-4, 0.4, 0.5]);
  story.puff('air', from, 1.8, { toward: add(item.center, [1.5, 0.2, 0]) }, 1.4);
  story.pose(item, 'shiver', 0.6);
  story.wait(0.7);
  letGo(story, item);
  flight(story, item, doer ?? item, { to, where: to ? where : 'right' }, 1.8);
}

/** A bottle or a hydrant sends up a fountain. */
function gush(story: Story, source: Body): void {
  if (hasPose(source, 'open')) setState(story, source, 'open');
  const top = add(summitOf(source), [0, Math.max(1.2, source.height * 0.7), 0]);
  const color = POURINGS.get(source.actor.name);
  story.coverage.favour(story.now, undefined, [source]);
  story.coverage.see({ min: top, max: add(top, [0, 0.6, 0]) });
  story.pose(source, 'shiver', STREAM_SECONDS);
  story.puff('water', top, 1.3, { color }, STREAM_SECONDS + 0.6);
  stream(story, 'water', summitOf(source), top, 1.3, undefined, color);
  story.wait(0.5);
}

function jet(story: Story, source: Body, deed: Emission): void {
  const { verb, doer, what, to, from: perch, tool, where } = deed;
  const isLight = what && !affords(what.thing, 'rooted') && what.thing.metres < LIGHT_METRES;
  if (verb.stuff === 'air' && isLight && (!doer || (where ?? perch)))
    return story.together([what, ...deed.rest], (item) => blowOff(story, item, deed));
  const target = to ?? (what === source ? undefined : what);
  const nozzle = tool && source.isLiving && isPortable(tool, source) ? tool : undefined;
  if (nozzle) pickUp(story, source, nozzle);
  nozzle?.line?.move(story.now, 0, { ...nozzle.line.place, scale: 0 });
  if (target && source.isLiving)
    approach(story, source, target, verb.stuff === 'air' && target.length < 2 ? 0.5 : 1.8);
  if (verb.stuff === 'water' && !hasFront(source) && !target?.isLiving && source.height > source.length * 0.6)
    return gush(story, source);
  const side = target ? sideOf(target.center, source.center) : roomySide(source);
  face(story, source, add(source.center, [side, 0, 0]));
  const from = nozzle ? source.pointOf(ownPoint(source, 0.15, 0.5, 0.6)) : mouthOf(source);
  const end = target?.center ?? add(from, [side * 3.6, verb.stuff === 'bubbles' ? 1.2 : 0.1, 0.3]);
  if (nozzle) story.aim(source, 'hand', end, STREAM_SECONDS + 0.6);
  else story.gesture(source, 'blow', STREAM_SECONDS + 1);
  story.wait(nozzle ? 0.4 : 0.75);
  if (deed.beat.does === 'sneeze') callOut(story, source, deed.beat, STREAM_SECONDS);
  stream(story, verb.stuff, add(from, [side * 0.35, 0, 0]), end, verb.stuff === 'water' ? 1 : 1.4, target);
}

/** Drives on, with a sheet of water from each side of the wheels. */
function throwSpray(story: Story, body: Body, pool?: Body): void {
  const side = roomySide(body);
  const color = splashColorOf(pool);
  for (let length = 0; length < 3; length++) {
    const wheel: Vec3 = [body.center[X] + side * body.length * 0.3, 0.2, body.box.max[Z]];
    story.sound('splash');
    story.puff('water', wheel, 1.6, { color, toward: add(wheel, [-side * 1.8, 1.4, 1]) }, 0.6);
    story.puff('water', wheel, 1.3, { color }, 0.5);
    story.adjust(
      body,
      0.6,
      { position: along(story, body, side, pool ? 0.3 : 0.8) },
      { gait: 'drive', ease: 'steady' },
    );
  }
}

function burst(story: Story, source: Body, { verb, beat, to, what, where }: Emission): void {
  const pool = [to, what].find((body) => body && affords(body.thing, 'liquid'));
  if (pool && source.host !== pool) goAlong(story, source, { where: 'into', anchor: pool });
  else if (where === 'into' && !to) goAlong(story, source, { where });
  if (verb.stuff === 'water' && source.bearer.thing.plan === 'wheeled') {
    if (what?.isLiving) story.meanwhile(() => drench(story, what, 'water'));
    return throwSpray(story, source.bearer, pool ?? source.host);
  }
  if (verb.stuff === 'water' && pool && !source.place.mount)
    leap(story, source, source.place, 0.8, source.host && [source.bond!, source.host]);
  story.sound(verb.stuff === 'water' ? 'splash' : (SOUNDS[verb.stuff] ?? 'wind'));
  story.pose(source, verb.stuff === 'water' ? 'rattle' : 'shiver', 1.1);
  story.puff(
    verb.stuff,
    verb.stuff === 'water' || verb.stuff === 'sparkles' ? source.center : summitOf(source),
    source.length * 0.65,
    { color: verb.stuff === 'water' && source.bond === 'in' ? splashColorOf(source.host) : undefined },
    1.2,
  );
  if (verb.stuff === 'smoke') {
    const color = beat.does === 'smoke' ? undefined : '#ffffff';
    const toward = add(mouthOf(source), [0.3, Math.max(1.4, source.length), 0]);
    story.coverage.see({ min: toward, max: toward });
    story.puff('smoke', mouthOf(source), 0.9, { toward, color }, 2);
  }
  if (verb.stuff === 'fire')
    story.puff('fire', summitOf(source), 1.5, { toward: add(summitOf(source), [0, 3, 0]) }, 1.4);
  if (what && what !== pool && what !== source) drench(story, what, verb.stuff);
  story.wait(1.4);
}

export const emit: Event<'emit'> = (story, deed) => {
  const source = deed.doer ?? deed.what;
  if (!source) return 'impossible';
  if (deed.verb.by === 'pour') {
    // Each of several glasses is filled in its turn.
    const others = deed.verb.fills && deed.doer ? deed.rest.slice(0, MOST_FILLED - 1) : [];
    for (const what of [deed.what, ...others]) pour(story, { ...deed, what });
    return;
  }
  return (deed.verb.by === 'jet' ? jet : burst)(story, source, deed);
};
