import type { Prop } from '../../../library/activities/activity.ts';
import { TOP } from '../../../library/activities/shorthand.ts';
import { boundsOf } from '../../../library/measure.ts';
import type { Bounds } from '../../../library/model.ts';
import { add } from '../../../library/modelling/placement.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { longestSide, middle, sum, X, Y, Z } from '../../block/group.ts';
import { extraCalled } from '../../cast/members.ts';
import type { Actor } from '../../cast/scene.ts';
import { isOneOf } from '../../one-of.ts';
import type { Body } from '../body.ts';
import { FLOOR, freeSpot } from '../spots.ts';
import { setState } from '../states.ts';
import type { Story } from '../story.ts';
import type { Booking } from './booking.ts';
import type { Programme } from './programme.ts';
import { hasStation, isCarried, isFixture, isSpot, measure } from './routines.ts';
import { Station } from './station.ts';

/** In stage units: the floor between a station and its neighbours, and the grid on which one is looked for. */
const AISLE = 0.5;
const GRID = 0.4;
const LANES = [0, -1.6, 1.6, -3].map((back) => FLOOR.lane + back);
/** What a unit of overlap, or of leaving the floor, costs beside a unit of walking. */
const CROWDING = 12;
/** Anything shorter is carried from one station to the next, and its spares go on the table. */
const SMALL_METRES = 0.75;
/** A spare's size, beside the one that is worked on. */
const SPARE = 0.7;

/** As a share of a player's height: how much of a worktop a routine takes up. */
const WORK_WIDTH = 0.85;

/** What is further off is made this much larger. */
const LANDMARK = 1.15;

const overlapAlong = (a: Bounds, b: Bounds, axis: typeof X | typeof Z): number =>
  Math.max(0, Math.min(a.max[axis], b.max[axis]) - Math.max(a.min[axis], b.min[axis]) + AISLE);

/** Moves a station to the free floor that is nearest to `x`. What stands in front of it would hide it, and counts too. */
export function findRoom(station: Station, x: number, taken: readonly Bounds[]): void {
  station.origin = [0, 0, 0];
  const own = station.box;
  const costAt = (origin: Vec3): number => {
    const box = { min: add(own.min, origin), max: add(own.max, origin) };
    const crowding = taken.map((other) => {
      const across = overlapAlong(box, other, X);
      return across * (overlapAlong(box, other, Z) > 0 ? 1 : other.min[Z] > box.max[Z] ? 0.3 : 0.04);
    });
    const outside = Math.max(0, box.max[X] - FLOOR.right, -FLOOR.right - box.min[X]);
    return (
      (sum(crowding) + outside) * CROWDING +
      Math.abs(middle(box, X) - x) +
      Math.abs(origin[Z] - FLOOR.lane) * 1.5
    );
  };
  const columns = Math.floor(FLOOR.right / GRID);
  const origins = LANES.flatMap((z) =>
    Array.from({ length: columns * 2 + 1 }, (_, column): Vec3 => [(column - columns) * GRID, 0, z]),
  );
  station.origin = origins
    .map((origin) => ({ origin, cost: costAt(origin) }))
    .sort((a, b) => a.cost - b.cost)[0]!.origin;
}

export const takenFloor = ({ bodies, worktop }: Story, others: readonly Body[]): Bounds[] =>
  [...bodies, ...(worktop ? [worktop] : [])]
    .filter((body) => body.isShown && !others.includes(body.bearer))
    .map(({ box }) => box);

/** A member of two has two bodies, which play in their order. */
export function bodiesOf(story: Story, players: readonly Actor[]): Body[] {
  return players.flatMap((actor, at) => story.members.get(actor.id!)?.[at - players.indexOf(actor)] ?? []);
}

export const hasFurniture = ({ routine: { props = [] } }: Station): boolean =>
  props.some((prop) => !isCarried(prop) || prop.rests);

const fixturesOf = ({ routine: { props = [] } }: Station): Prop[] => props.filter(isFixture);
const twinOf = (prop: Prop, station: Station): Prop | undefined =>
  fixturesOf(station).find(
    ({ thing, size, keys }) =>
      thing === prop.thing && size === prop.size && String(keys[0]!.at) === String(prop.keys[0]!.at),
  );

/** Whether one has nothing but the other's furniture: sitting at a desk, and then typing at it. */
function canShare(a: Station, b: Station): boolean {
  const isIn = (prop: Prop, outer: Station): boolean =>
    isCarried(prop) ||
    twinOf(prop, outer) !== undefined ||
    (outer.routine.props ?? []).some(({ thing, plays }) => plays && prop.plays && thing === prop.thing);
  const isWithin = (inner: Station, outer: Station): boolean =>
    fixturesOf(inner).some((prop) => twinOf(prop, outer)) &&
    inner.routine.props!.every((prop) => isIn(prop, outer));
  return isWithin(a, b) || isWithin(b, a);
}

/** A body for a prop: one of its member's that is free, or else one more. */
async function bodyFor(
  story: Story,
  station: Station,
  prop: Prop,
  member: Actor | undefined,
): Promise<Body | undefined> {
  const own = story.members.get(member?.id ?? '') ?? [];
  const lent = own.find((body) => !body.isGone && ![...station.props.values()].includes(body));
  if (lent && isCarried(prop)) return lent;
  // A small thing that the script has only one of goes from one routine to the next.
  const isBorrowed = lent?.isShown && member!.count === 1 && member!.thing.metres < SMALL_METRES;
  if (lent && (isBorrowed || !lent.isShown)) {
    if (isBorrowed) station.borrowed.add(prop);
    else lent.size *= (prop.size * station.unit) / lent.length;
    return lent;
  }
  const isMember = member !== undefined && own.length < member.count;
  const copy = { id: undefined, color: (member?.color ?? prop.color) as Actor['color'] };
  const kind = member?.members?.[own.length % member.members.length] ?? member;
  const paint = (kind?.name === prop.thing || prop.isDyed) && !kind?.color && { color: copy.color };
  const actor = kind ? { ...kind, ...(isMember ? paint : copy) } : await extraCalled(prop.thing, prop.color);
  const body = story.enlistUnseen(actor, prop.size * station.unit, [0, 0, 0], own.length);
  if (body && isMember) story.members.set(member.id!, [...own, body]);
  return body;
}

function furnish(story: Story, station: Station): void {
  const [ground] = [...station.props].filter(
    ([prop]) => isFixture(prop) && (prop.keys[0]!.at as Vec3)[Y] === 0,
  );
  for (const [prop, body] of station.props) {
    const [key] = prop.keys;
    const spot = isSpot(key!.at) ? key!.at : prop.rests;
    const state = key!.state ?? prop.state;
    if (state) setState(story, body, state);
    if (!spot || body.isShown || prop.isInPlay || prop.startsAloft) continue;
    const place = station.placeAt(prop, spot, isSpot(key!.at) ? key : { turn: [0, 0, 0] });
    const host = station.surface ?? ground?.[1];
    if (spot[Y] > 0 && host) story.attach(body, 'on', host, 0, place);
    else story.move(body, 0, place);
  }
}

/** The counter or table of the station at which a body is a prop. */
function tableOf(stations: readonly Station[], body: Body): Body | undefined {
  const kits = stations.map(({ props }) => [...props.values()]);
  return kits
    .find((kit) => kit.includes(body))
    ?.find(({ actor }) => /^(counter|dining table|kitchen sink)$/.test(actor.name));
}

/** Stands the figures of a member that no routine needs at the back of its table, or behind the first: the other windows. */
function setOutSpares(story: Story, member: Actor, stations: readonly Station[]): void {
  const own = story.members.get(member.id!);
  if (!own) return void story.film.omitted.push({ id: member.id! });
  const [first] = own as [Body];
  const length = longestSide(boundsOf(first.thing)) * first.size;
  while (own.length < member.count) {
    const spare = story.enlist(member, length, own.length);
    if (!spare)
      return void story.film.notes.push({
        kind: 'capped',
        thing: member.name,
        asked: member.count,
        shown: own.length,
      });
    const table = member.thing.metres < SMALL_METRES ? tableOf(stations, first) : undefined;
    if (table) {
      const position: Vec3 = [
        table.box.max[X] - length * (own.length * 0.7 - 0.1),
        TOP * stations[0]!.unit,
        table.center[Z] - 0.2,
      ];
      story.attach(spare, 'on', table, 0, { ...spare.place, position, scale: spare.size * SPARE });
      own.push(spare);
      continue;
    }
    const x =
      first.center[X] + (own.length % 2 ? 1 : -1) * Math.ceil(own.length / 2) * Math.max(length * 1.15, 3);
    spare.place = freeSpot(story, spare, { ...spare.place, position: [x, 0, FLOOR.lane - 4] });
    own.push(spare);
  }
}

/** Stands a thing just behind a station and toward one end of it, where it is seen and hides nothing. */
function standBehind(story: Story, { box, unit }: Station, actor: Actor): void {
  const { size, yaw } = measure(actor);
  const body = story.enlist(actor, size * unit * LANDMARK);
  if (!body) return void story.film.omitted.push({ id: actor.id! });
  const own = body.boxAt({ ...body.place, yaw });
  const position: Vec3 = [box.max[X], 0, box.min[Z] - own.max[Z] - AISLE];
  body.place = { ...body.place, position, yaw };
  story.members.set(actor.id!, [body]);
}

/** The counter of a routine that one does standing, if the worktop that the rest of the scene has would do as well. */
function spareCounterOf({ worktop }: Story, { routine, members }: Booking): Prop | undefined {
  const [player, ...others] = routine.players;
  const isBehind = player!.at?.every((at) => at[Z] < -0.3) && !player!.sits && others.length === 0;
  if (!worktop || !isBehind) return undefined;
  return routine.props?.find(
    (prop) => isOneOf(prop.thing, ['counter', 'dining table']) && isFixture(prop) && !members.has(prop),
  );
}

/** Puts a station at the left end of the worktop, and moves what already stands there along to the right. */
function moveOntoWorktop(story: Story, station: Station): void {
  const worktop = story.worktop!;
  const { min, max } = worktop.box;
  const edge = min[X] + station.unit * WORK_WIDTH;
  station.surface = worktop;
  station.origin = [(min[X] + edge) / 2, 0, worktop.center[Z] - 0.15];
  const ware = story.bodies.filter((body) => body.host === worktop && body.isShown && !body.place.mount);
  if (ware.every(({ box }) => box.min[X] > edge)) return;
  for (const [turn, body] of ware.toSorted((a, b) => a.center[X] - b.center[X]).entries()) {
    const x = edge + ((max[X] - edge) * (turn + 0.5)) / ware.length;
    body.place = { ...body.place, position: add(body.place.position, [x - body.center[X], 0, 0]) };
  }
}

/** Brings on the kit of every routine, and finds each its piece of floor. */
export async function setOut(
  story: Story,
  { bookings, kit, landmarks }: Programme,
): Promise<Map<Booking, Station>> {
  const stations = new Map<Booking, Station>();
  const reserved: Bounds[] = [];
  for (const booking of bookings) {
    const players = bodiesOf(story, booking.players);
    if (players.length < booking.players.length) continue;
    const station = new Station(booking.routine, players);
    const shared = [...stations.values()].find((other) => canShare(station, other));
    const counter = spareCounterOf(story, booking);
    for (const prop of booking.routine.props?.filter((each) => each !== counter) ?? []) {
      const twin = shared && isFixture(prop) && twinOf(prop, shared);
      const body = twin
        ? shared.props.get(twin)
        : await bodyFor(story, station, prop, booking.members.get(prop));
      if (body) station.props.set(prop, body);
    }
    const isOpening = Math.min(booking.at, ...booking.covers) === 0;
    const earlier = [...stations.values()].find(({ surface }) => surface);
    if (counter && earlier) Object.assign(station, { origin: earlier.origin, surface: earlier.surface });
    else if (counter) moveOntoWorktop(story, station);
    else if (shared) station.origin = shared.origin;
    else if (hasStation(booking.routine) && (isOpening || hasFurniture(station))) {
      const last = reserved.at(-1);
      // The first leaves room on its right for the next.
      const leftward = isOpening && bookings.length > 1 ? 2 : 0;
      const x = last
        ? last.max[X]
        : sum(players.map(({ center }) => center[X])) / players.length + (isOpening ? -leftward : 1);
      findRoom(station, x, [...takenFloor(story, isOpening || last ? players : []), ...reserved]);
      reserved.push(station.box);
    }
    furnish(story, station);
    if (isOpening) for (const landmark of landmarks) standBehind(story, station, landmark);
    stations.set(booking, station);
  }
  for (const member of kit) setOutSpares(story, member, [...stations.values()]);
  return stations;
}
