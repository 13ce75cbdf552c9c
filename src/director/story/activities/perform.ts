import type { Key, Prop, Routine, Spot, Stepped } from '../../../library/activities/activity.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Limb, Play, Span } from '../../../screenplay/cues.ts';
import type { MotionName } from '../../../screenplay/screenplay.ts';
import { X, Y, Z } from '../../block/group.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { fixOn, letGo, ownPoint } from '../hands.ts';
import { setState } from '../states.ts';
import type { Story } from '../story.ts';
import { comesWithPlayer, hasStation, isSpot, listed } from './routines.ts';
import type { Station } from './station.ts';

/** In seconds. */
const USUAL = { pace: 0.35, length: 3.1 };
const HANDOVER_SECONDS = 0.14;
/** A hand that must go lower than this share of its height is bent down for. */
const LOW = 0.26;

/** A dog on a lead goes on its own feet. */
const WALKING = { gait: 'walk', ease: 'steady' } as const;

/** The steps of one performance, in time. */
interface Steps {
  count: number;
  pace: number;
  /** When a step begins. The one after the last begins when the last pose is given up. */
  startOf(step: number): number;
}

const keyAt = <Value>(keys: readonly Value[], step: number): Value => keys[step % keys.length]!;

export const propKeyAt = ({ keys }: Prop, { once }: Routine, step: number): Key =>
  once ? keys[Math.min(step, keys.length - 1)]! : keyAt(keys, step);

function countOf({ once, players, props = [], pace = USUAL.pace }: Routine): number {
  const lists = players.flatMap(({ at = [], right = [], left = [], stance = [], pose = [] }) => [
    at,
    right,
    left,
    listed(stance),
    listed(pose),
  ]);
  const longest = Math.max(...[...lists, ...props.map(({ keys }) => keys)].map(({ length }) => length));
  return once ? longest : Math.round(USUAL.length / pace);
}

/** The stretches of steps over which a value stays the same. */
function runsOf<Value>(
  valueAt: (step: number) => Value | undefined,
  steps: Steps,
): (Span & { value: Value; next: number })[] {
  const starts = Array.from({ length: steps.count }, (_, step) => step).filter(
    (step) => step === 0 || String(valueAt(step)) !== String(valueAt(step - 1)),
  );
  return starts.flatMap((step, index) => {
    const [value, next] = [valueAt(step), starts[index + 1] ?? steps.count];
    return value === undefined ? [] : { value, next, from: steps.startOf(step), to: steps.startOf(next) };
  });
}

function cueAims(
  station: Station,
  by: number,
  limb: Limb,
  spots: readonly (Spot | undefined)[],
  steps: Steps,
): void {
  const body = station.players[by]!;
  const own = !hasStation(station.routine);
  const blend = Math.min(steps.pace, 0.55);
  for (const {
    value: [x, y, z],
    from,
    to,
    next,
  } of runsOf((step) => keyAt(spots, step), steps)) {
    // It holds on under the next, so that the hand goes straight from one to the other.
    const isFollowed = next < steps.count && keyAt(spots, next) !== undefined;
    const point = own ? ownPoint(body, -x, y, z) : station.pointAt([x, y, z]);
    body.cues.push({ kind: 'aim', limb, point, own, blend, from, to: isFollowed ? to + blend : to });
  }
}

function cueMotions(
  body: Body,
  kind: Play['kind'],
  motionAt: (step: number) => MotionName | undefined,
  steps: Steps,
): void {
  const upper = body.thing.plan === 'biped' && body.keeps('stance') === 'sit';
  for (const { value: motion, from, to } of runsOf(motionAt, steps))
    body.cues.push({ kind, motion, from, to, upper, blend: Math.min(steps.pace, 0.4) });
}

function cuePlayer(story: Story, station: Station, by: number, steps: Steps): void {
  const [player, body] = [station.routine.players[by]!, station.players[by]!];
  const { right = [], left = [], looks = right.some(Boolean) ? right : left, stance, pose, feels } = player;
  const stepped = (motions?: Stepped<MotionName>) => (step: number) =>
    motions && keyAt(listed(motions), step);
  const reachesLow = (step: number): boolean =>
    [right, left].some((spots) => (keyAt(spots, step)?.[Y] ?? 1) < LOW);
  cueMotions(body, 'play', stepped(stance), steps);
  cueMotions(
    body,
    'pose',
    (step) =>
      stepped(pose)(step) ??
      (reachesLow(step) && !stepped(stance)(step) && body.thing.plan === 'biped' ? 'bend' : undefined),
    steps,
  );
  if (feels) story.feel(body, feels, steps.startOf(steps.count) - story.now);
  if (looks !== 'ahead') cueAims(station, by, 'head', looks, steps);
  cueMotions(body, 'pose', () => 'steady', steps);
  if (!isOneOf(body.thing.plan, ['biped', 'quadruped'])) return;
  cueAims(station, by, 'hand', right, steps);
  cueAims(station, by, 'other hand', left, steps);
}

function stepPlayer(story: Story, station: Station, by: number, step: number, pace: number): void {
  const body = station.players[by]!;
  const { at, sits, sitsAt, risesAt = Infinity, stance } = station.routine.players[by]!;
  const seat = sitsAt === step && station.seatOf(by);
  if (seat) {
    body.keep('stance', story.now, { kind: 'play', motion: station.sittingOf(by), blend: 0.35 });
    return story.attach(body, 'riding', seat[0], pace, seat[1], { arc: 0.3 });
  }
  if (!at || (sits && step >= (sitsAt ?? 0) && step < risesAt)) return;
  const place = station.standOf(by, step);
  if (step === risesAt) {
    body.keep('stance', story.now);
    return story.move(body, pace, place, { arc: 0.3 });
  }
  const way = add(place.position, body.place.position, -1);
  if (Math.hypot(...way) < 0.01 && place.yaw === body.place.yaw) return;
  const walks = Math.hypot(way[X], way[Z]) > 0.2 && !(stance && keyAt(listed(stance), step)) && !place.aloft;
  const next = add(station.standOf(by, step + 1).position, place.position, -1);
  // One who goes on the same way does not stop between steps.
  const goesOn = next[X] * way[X] > 0.01;
  story.move(body, pace, place, {
    gait: walks ? 'walk' : undefined,
    ease: goesOn && !station.routine.once ? 'steady' : undefined,
  });
}

/** Brings a prop to one of its keys. */
export function stepProp(story: Story, station: Station, prop: Prop, key: Key, seconds: number): void {
  const item = station.props.get(prop)!;
  const holder = station.players[key.by ?? prop.by ?? 0]!;
  const { at, state, arc } = key;
  if (state) story.meanwhile(() => setState(story, item, state));
  const quickly = Math.min(seconds, HANDOVER_SECONDS);
  if (at === 'gone') return item.isShown ? story.adjust(item, quickly, { scale: 0 }) : undefined;
  if (at === 'worn') return fixOn(story, holder, item, seconds * 0.8);
  const place = isSpot(at) ? station.placeAt(prop, at, key) : station.placeHeld(prop, key);
  const manner = arc ? { arc: arc * station.unit, ease: 'steady' as const } : undefined;
  const changesHands =
    item.place.mount?.bone !== place.mount?.bone || item.place.mount?.figure !== place.mount?.figure;
  const time = changesHands && !arc ? quickly : seconds;
  const go = (length: number, scale: number): void => {
    if (!isSpot(at)) story.attach(item, 'held', holder, length, { ...place, scale }, manner);
    else if (item.bond === 'on') story.attach(item, 'on', item.host!, length, { ...place, scale }, manner);
    else story.move(item, length, { ...place, scale }, item.isLiving ? WALKING : manner);
  };
  letGo(story, item);
  if (item.isShown) return go(time, place.scale);
  go(0, 0);
  go(Math.min(seconds, 0.25), place.scale);
}

/** What the script names drops to the floor, and what came with the routine goes with it. */
function putAway(story: Story, item: Body): void {
  const [x, , z] = item.place.position;
  story.move(
    item,
    0.3,
    { ...item.place, position: [x, 0, z], scale: item.actor.id ? item.size : 0 },
    { ease: 'in' },
  );
}

function cuePlumes(story: Story, station: Station, steps: Steps): void {
  for (const { stuff, at, size, toward, color, step } of station.routine.plumes ?? []) {
    const span =
      step === undefined
        ? { from: story.now, to: steps.startOf(steps.count) - 0.3 }
        : { from: steps.startOf(step + 0.8), to: steps.startOf(step + 0.8) };
    const puff = { stuff, color, size: size * station.unit, at: station.pointAt(at), ...span };
    const end = toward && station.pointAt(toward);
    // What is poured runs unbroken, and splashes where it lands.
    if (stuff === 'water' && end && station.routine.sound === 'pour')
      story.puffs.push(
        { ...puff, stuff: 'stream', size: puff.size * 0.3, toward: end },
        { ...puff, at: end, size: puff.size * 0.5 },
      );
    else story.puffs.push({ ...puff, toward: end });
  }
}

/** Plays a routine through. One that a clip opens on is already under way, and one that it closes on goes on for `encore` seconds. */
export function perform(
  story: Story,
  station: Station,
  { isOpening, encore }: { isOpening: boolean; encore: number },
): void {
  const { routine } = station;
  const { pace = USUAL.pace, once, sound } = routine;
  const [begin, count] = [story.now, countOf(routine)];
  const total = once ? count : count + Math.ceil(encore / pace);
  const steps: Steps = {
    count: total,
    pace,
    startOf: (step) =>
      step === 0 && isOpening ? -1 : begin + step * pace + (once && step >= total ? encore + 0.2 : 0),
  };
  for (const by of station.players.keys()) cuePlayer(story, station, by, steps);
  cuePlumes(story, station, steps);
  for (const [{ turns: tint }, item] of station.props)
    if (tint) item.cues.push({ kind: 'tint', tint, from: begin + pace, to: begin + count * pace });
  for (let step = 0; step < total; step++) {
    story.now = begin + step * pace;
    if (sound && step % 2) story.sound(sound);
    for (const by of station.players.keys())
      story.meanwhile(() => stepPlayer(story, station, by, step, pace));
    for (const prop of station.props.keys()) {
      const key = propKeyAt(prop, routine, step);
      const isSame = step > 0 && JSON.stringify(key) === JSON.stringify(propKeyAt(prop, routine, step - 1));
      if (!isSame && (step > 0 || (!isOpening && (comesWithPlayer(prop) || station.borrowed.has(prop)))))
        story.meanwhile(() => stepProp(story, station, prop, key, pace));
    }
  }
  story.now = begin + count * pace;
  for (const [prop, item] of encore > 0 ? [] : station.props) {
    const { isInPlay, staysOn, sticksTo } = prop;
    const [, base] = [...station.props].find(([{ thing }]) => thing === sticksTo) ?? [];
    if (isInPlay) story.meanwhile(() => putAway(story, item));
    else if (staysOn !== undefined && !item.place.mount)
      story.attach(
        item,
        'worn',
        station.players[staysOn]!,
        0,
        station.placeOn(item, station.players[staysOn]!),
      );
    else if (base) story.attach(item, 'on', base, 0, station.placeOn(item, base, 'root'));
  }
}
