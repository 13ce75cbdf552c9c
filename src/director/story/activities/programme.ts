import type { Activity, Prop, Routine } from '../../../library/activities/activity.ts';
import { isListed } from '../../../library/vocabulary/lists.ts';
import { idsIn, type Beat, type Scene } from '../../../script/script.ts';
import type { Setting } from '../../block/actions.ts';
import { verbOf } from '../../cast/pastimes.ts';
import { isLiving, type Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Staging } from '../givens.ts';
import { meanwhile, widened } from './alongside.ts';
import type { Booking } from './booking.ts';
import { playersOf, type Slots } from './match.ts';
import { offersFor } from './offers.ts';
import { hasStation, isCarried, routineOf, watched } from './routines.ts';
import { sideBySide } from './side-by-side.ts';

export interface Programme {
  bookings: Booking[];
  /** The members that only routines use, and so set out themselves. */
  kit: Set<Actor>;
  /** Large things that only say where the opening routine is done, and so stand behind it. */
  landmarks: Actor[];
  /** The scene for the rest of the director, in which those who are booked merely wait. */
  scene: Staging;
}

/** Anything longer stays where the rest of the scene has put it. */
const LENT_METRES = 2.1;

/** Whether its doer is bound to stay where it is: on a horse, or busy with something else. */
function isTiedDown(booking: Booking, { beats = [], start = [] }: Scene): boolean {
  const { at, beat, players, members } = booking;
  const ids = players.map(({ id }) => id);
  const own = [...members.values()].map(({ id }) => id);
  const isBusy = meanwhile(booking, beats).length > 0;
  const isPerched = start.some(
    ({ who, is, what }) => ids.includes(who) && isOneOf(is, ['on', 'in', 'riding']) && !own.includes(what),
  );
  // A game that only its routine can show is worth getting off a bench for.
  const isOnlyWay = beats.length === 1 && verbOf(beat).standIn && !start.some(({ is }) => is === 'riding');
  return isBusy || (isPerched && at === 0 && !isOnlyWay);
}

/** The member that plays a prop: the one in its slot, unless the routine has a prop of that very kind, or else one of its own kind. */
function memberFor(
  { thing, plays }: Prop,
  { props = [] }: Routine,
  slots: Slots,
  actors: readonly Actor[],
): Actor | undefined {
  const named = plays && slots[plays];
  const isCastAlready = named?.name !== thing && props.some((other) => other.thing === named?.name);
  return named && !isCastAlready ? named : actors.find(({ name }) => name === thing);
}

function bookingsFor(
  at: number,
  scene: Scene,
  actors: readonly Actor[],
  activities: readonly Activity[],
): Booking[] {
  const { beats = [] } = scene;
  const [beat, next] = [beats[at]!, beats[at + 1]];
  return offersFor(at, scene, actors, activities)
    .map(({ activity, slots, isHeldBefore }) => {
      const doers = playersOf(activity, slots)!;
      // Whoever it is done for stays in the picture.
      const watchers = beats.length === 1 && doers.length === 1 && slots.onlooker ? [slots.onlooker] : [];
      const own = routineOf(activity, verbOf(beat), slots, doers.length);
      const [players, routine] = [[...doers, ...watchers], watchers.length > 0 ? watched(own) : own];
      const members = (routine.props ?? []).flatMap((prop) => {
        const member = memberFor(prop, routine, slots, actors);
        return member && !players.includes(member) ? [[prop, member] as const] : [];
      });
      const goesOn = next?.who === players[1]?.id && isListed(next?.does ?? '', activity.then ?? '');
      const covers = [
        ...(slots.holder ? [isHeldBefore ? at - 1 : at + 1] : slots.isHelped ? [at - 1] : []),
        ...(goesOn ? [at + 1] : []),
      ];
      return {
        at,
        beat,
        routine,
        players,
        members: new Map(members),
        covers,
        isStandIn: activity.verbs === 'anything',
      };
    })
    .sort((a, b) => Number(a.isStandIn) - Number(b.isStandIn));
}

/** The members that the rest of the scene has a use for, and so puts where it needs them. */
function wantedElsewhere(
  bookings: readonly Booking[],
  { beats = [], start = [] }: Scene,
): Set<string | undefined> {
  const booked = bookings.flatMap(({ at, covers }) => [at, ...covers]);
  const players = bookings.flatMap((booking) => booking.players.map(({ id }) => id));
  // The routine that a scene opens on has a table of its own for what lies on one.
  const opening = bookings[0]?.at === 0 ? [...bookings[0].members.values()].map(({ id }) => id) : [];
  const placements = start.filter(
    ({ who, is, what }) =>
      !players.includes(who) && !players.includes(what) && !(is === 'on' && opening.includes(who)),
  );
  return new Set([
    ...beats.filter((_, at) => !booked.includes(at)).flatMap(idsIn),
    ...placements.flatMap(({ who, what }) => [who, what]),
  ]);
}

/** Whether a routine may set a small thing out, and leave it for the beats that come after. */
function leavesBehind(
  { at, covers, isStandIn }: Booking,
  member: Actor,
  { beats = [], start = [] }: Scene,
): boolean {
  const first = beats.findIndex((beat) => idsIn(beat).includes(member.id!));
  const isPlaced = start.some(({ who, what }) => who === member.id || what === member.id);
  return (
    !isStandIn &&
    !isPlaced &&
    !isLiving(member) &&
    member.count === 1 &&
    member.thing.metres < LENT_METRES &&
    [at, ...covers].includes(first)
  );
}

/** Whether a routine leaves a thing in several pieces, of which later beats would know only one. */
const isCutUp = ({ beat, members }: Booking, member: Actor): boolean =>
  verbOf(beat).kind === 'strike' && [...members.values()].filter((each) => each === member).length > 1;

/** Gives up each booking that would take over a thing that the rest of the scene needs. One that is not used up can be lent, or left. */
function withoutClashes(bookings: readonly Booking[], scene: Scene): Booking[] {
  const wanted = wantedElsewhere(bookings, scene);
  const kept = bookings.filter((booking) =>
    [...booking.members].every(
      ([prop, member]) =>
        !wanted.has(member.id) ||
        (prop.keys.at(-1)!.at !== 'gone' &&
          (isCarried(prop) || leavesBehind(booking, member, scene)) &&
          !isCutUp(booking, member)),
    ),
  );
  return kept.length < bookings.length ? withoutClashes(kept, scene) : kept;
}

/** The door that a parcel is handed over at, and the bench that a game is played by. */
function landmarksOf([first]: readonly Booking[], scene: Scene, actors: readonly Actor[]): Actor[] {
  if (!first || Math.min(first.at, ...first.covers) > 0 || !hasStation(first.routine)) return [];
  const { beats = [], start = [] } = scene;
  const players = first.players.map(({ id }) => id);
  const used = new Set([
    ...beats.filter((_, at) => at !== first.at && !first.covers.includes(at)).flatMap(idsIn),
    ...[...first.members.values()].map(({ id }) => id),
    ...start.flatMap(({ who, what }) => (players.includes(who) ? [] : [who, what])),
  ]);
  return actors
    .filter((actor) => !used.has(actor.id) && !isLiving(actor) && actor.count === 1)
    .filter(({ thing }) => thing.metres > 1 && !thing.wornOn && !thing.way)
    .slice(0, 1);
}

/** Finds the beats of a scene that are everyday activities, each of which has a routine and a kit of its own. */
export function programmeOf(
  scene: Scene,
  actors: readonly Actor[],
  setting: Setting,
  activities: readonly Activity[],
): Programme {
  const { beats = [] } = scene;
  const hasFloor = isOneOf(setting, ['land', 'indoor']);
  const found: Booking[] = [];
  for (const at of beats.keys()) {
    const isCovered = found.some(({ covers }) => covers.includes(at));
    const isTaken = (index: number): boolean => found.some((booking) => booking.at === index);
    const booking = bookingsFor(at, scene, actors, activities)
      .map((each) => widened(each, scene, actors))
      .find(
        (each) =>
          !each.covers.some(isTaken) && (!hasStation(each.routine) || (hasFloor && !isTiedDown(each, scene))),
      );
    if (!booking || isCovered) continue;
    const both = found.length > 0 ? sideBySide(found.at(-1)!, booking) : undefined;
    if (both && hasFloor) found[found.length - 1] = both;
    else found.push(booking);
  }
  const bookings = withoutClashes(found, scene);
  const wanted = wantedElsewhere(bookings, scene);
  const kit = bookings.flatMap(({ members }) => [...members.values()]).filter(({ id }) => !wanted.has(id));
  const waiting = beats.map((beat, index): Beat => {
    const booking = bookings.find(({ at, covers }) => at === index || covers.includes(index));
    if (!booking) return beat;
    const { seconds, pace, together } = beat;
    const who = [...new Set(booking.players.map(({ id }) => id!))];
    // Whoever stands has no chair supplied for the next beat to get up from.
    return { who, does: hasStation(booking.routine) ? 'stand' : 'wait', seconds, pace, together };
  });
  // What a routine leaves for later beats is brought on by that routine.
  const left = bookings.flatMap(({ members }) =>
    [...members].flatMap(([prop, { id }]) =>
      wanted.has(id) && !isCarried(prop) ? { who: id!, is: 'offstage' as const } : [],
    ),
  );
  const landmarks = landmarksOf(bookings, scene, actors);
  return {
    bookings,
    kit: new Set(kit),
    landmarks,
    scene: { ...scene, start: [...(scene.start ?? []), ...left], beats: waiting },
  };
}

/** Whether a beat only has its doer get up. */
export function isRising(beat?: Beat): boolean {
  const verb = beat && verbOf(beat);
  return (
    verb?.kind === 'pose' && verb.posture === 'stand' && verb.rises !== undefined && !beat!.what && !beat!.to
  );
}
