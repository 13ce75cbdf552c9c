import type { Player } from '../../../library/activities/activity.ts';
import { add } from '../../../library/modelling/placement.ts';
import { IRIS_SECONDS, type Place, type Span } from '../../../screenplay/cues.ts';
import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { doersOf, idsIn, type Scene } from '../../../script/script.ts';
import { enclose, middle, X, Y, Z } from '../../block/group.ts';
import { isCartoon, type Actor } from '../../cast/scene.ts';
import type { Body } from '../body.ts';
import type { Staging } from '../givens.ts';
import { hasHands, letGo, pickUp, setAside } from '../hands.ts';
import { distanceOnFloor } from '../paths.ts';
import { freeSpot, hasFront, sideOf, solidsFor, yawAtEase } from '../spots.ts';
import type { Story } from '../story.ts';
import { rouse, settle, travel } from '../travel.ts';
import { perform, stepProp } from './perform.ts';
import type { Booking } from './booking.ts';
import { isRising, type Programme } from './programme.ts';
import { comesWithPlayer, hasStation, isCarried, listed } from './routines.ts';
import { bodiesOf, findRoom, hasFurniture, setOut, takenFloor } from './setting-out.ts';
import type { Station } from './station.ts';

/** How long the last routine goes on after its beat: through the hold on the result, and the iris. */
const ENCORE_SECONDS = 1.2 + IRIS_SECONDS * 2;
/** In stage units a second: what is watched is the work, and not the way to it. */
const BRISK = 4.4;
const HEAD_START_SECONDS = 0.45;
/** A cartoon thing or animal is harder to name than a person, and is kept so much larger. */
const CARTOON_NEARNESS = 1.35;
/** Where a close shot ends, as a share of a player's height. */
const HIPS = 0.22;

function sitDown(story: Story, station: Station, by: number, seconds: number): void {
  const [body, seat] = [station.players[by]!, station.seatOf(by)];
  if (!seat || station.routine.players[by]!.sitsAt) return;
  body.keep('stance', story.now, { kind: 'play', motion: station.sittingOf(by), blend: 0.35 });
  story.attach(body, 'riding', seat[0], seconds, seat[1], { arc: seconds && 0.3 });
}

/** Where one stands to get on or off a seat: in front of it or, if a table is there, at its side. */
function besideSeat(story: Story, body: Body, { box }: Body, x: number, yaw: number): Place {
  const room = body.height * 0.2;
  const inFront: Vec3 = [x, 0, box.max[Z] + room];
  const isBlocked = solidsFor(story, body).some(
    ({ box: { min, max } }) => x > min[X] && x < max[X] && inFront[Z] > min[Z] && inFront[Z] < max[Z],
  );
  const position: Vec3 = isBlocked ? [box.max[X] + room * 1.5, 0, middle(box, Z) - room / 2] : inFront;
  return { position, yaw, scale: body.size };
}

function getUp(story: Story, body: Body): void {
  const place = besideSeat(story, body, body.host!, body.center[X], yawAtEase(body, 1));
  body.keep('stance', story.now);
  story.move(body, 0.45, place, { arc: 0.25 });
}

function goTo(story: Story, station: Station, by: number): void {
  const body = station.players[by]!;
  const [seat] = station.seatOf(by) ?? [];
  if (seat && body.host === seat) return;
  const stand = station.standOf(by, 0);
  rouse(story, body, stand.position, true);
  const place = seat ? besideSeat(story, body, seat, stand.position[X], stand.yaw) : stand;
  const distance = distanceOnFloor(body.place.position, place.position);
  if (distance > 0.3)
    travel(story, body, { ...place, aloft: undefined }, { seconds: 0.25 + distance / BRISK });
  else story.move(body, 0.25, place);
  sitDown(story, station, by, 0.4);
}

/** Comes out from behind a table, if it would hide what the hands do next. */
function stepOut(story: Story, body: Body, { right = [], left = [] }: Player): void {
  const [x, , z] = body.center;
  const screen = solidsFor(story, body).find(
    ({ box: { min, max } }) => min[Z] > z && min[Z] < z + body.height * 0.5 && x > min[X] && x < max[X],
  );
  if (!screen || !hasHands(body)) return;
  const lowest = Math.min(...[...right, ...left].map((spot) => spot?.[Y] ?? 1)) * body.height;
  if (Number.isFinite(lowest) && lowest > screen.box.max[Y] + body.height * 0.1) return;
  rouse(story, body, undefined, true);
  const position: Vec3 = [screen.box.max[X] + body.height * 0.35, 0, screen.box.max[Z]];
  const place = freeSpot(story, body, { position, yaw: yawAtEase(body, 1), scale: body.size });
  travel(story, body, place, { seconds: 0.25 + distanceOnFloor(body.place.position, position) / BRISK });
}

/** Readies one who does a routine where it is. */
function stayFor(story: Story, station: Station, by: number, seconds: number): void {
  const [body, { yaw }] = [station.players[by]!, station.routine.players[by]!];
  if (body.keeps('stance') === 'sleep') (body.thing.plan === 'biped' ? rouse : settle)(story, body);
  const side =
    station.players.length > 1 ? sideOf(station.players[1 - by]!.center, body.center) : body.yaw < 0 ? -1 : 1;
  const [angle] = listed(yaw);
  const isFree = hasFront(body) && !body.place.mount && !body.place.tilt;
  if (isFree)
    story.adjust(body, seconds, { yaw: angle === undefined ? yawAtEase(body, side) * 0.7 : angle * side });
}

/** Has each put down what it holds and does not need, and fetch what the rest of the scene lends it. */
function fillHands(story: Story, station: Station): void {
  const needed = [...station.props.values()];
  for (const body of station.players)
    for (const item of story.guestsOf(body, 'held')) if (!needed.includes(item)) setAside(story, item);
  for (const [prop, item] of station.props)
    if (
      (isCarried(prop) || station.borrowed.has(prop)) &&
      item.isShown &&
      !prop.rests &&
      item.bond !== 'worn'
    )
      pickUp(story, station.players[prop.by ?? 0]!, item);
}

/** Puts down the tools of a routine that is over, but for any that the next beat wants. */
function emptyHands(story: Story, station: Station, wanted: readonly (string | undefined)[]): void {
  const held = [...station.props].filter(([, item]) => item.bond === 'held' && item.isShown);
  story.together(held, ([prop, item]) => {
    if (prop.isKept ?? (item.actor.id && wanted.includes(item.actor.id))) return;
    if (!prop.rests) return setAside(story, item);
    letGo(story, item);
    story.move(item, 0.25, station.placeAt(prop, prop.rests, { turn: [0, 0, 0] }));
  });
}

/** The everyday activities of one scene: it sets out their kits, and plays the beats that are theirs. */
export class Activities {
  private stations = new Map<Booking, Station>();

  constructor(
    private readonly asked: Scene,
    private readonly programme: Programme,
  ) {}

  /** What is left for the rest of the director to stage. */
  rest(actors: readonly Actor[]): [Staging, Actor[]] {
    const { scene, kit, landmarks } = this.programme;
    return [scene, actors.filter((actor) => !kit.has(actor) && !landmarks.includes(actor))];
  }

  /** Brings on every kit, and has the scene open on the first routine if it begins with one. */
  async setOut(story: Story): Promise<void> {
    this.stations = await setOut(story, this.programme);
    const station = this.stationAt(0);
    if (!station) return;
    for (const [by, body] of station.players.entries()) {
      if (!hasStation(station.routine)) stayFor(story, station, by, 0);
      else story.move(body, 0, station.standOf(by, 0));
      if (hasStation(station.routine)) sitDown(story, station, by, 0);
    }
    for (const [prop] of station.props)
      if (comesWithPlayer(prop)) stepProp(story, station, prop, prop.keys[0]!, 0);
  }

  /** Plays a beat if it is a routine's, or only gets up from one. */
  play(story: Story, at: number, last?: Span): Span | undefined {
    const [from, booking, station] = [story.now, this.bookingAt(at), this.stationAt(at)];
    if (!booking || !station) return this.rise(story, at);
    const first = Math.min(booking.at, ...booking.covers);
    if (at > first) return last;
    station.players = bodiesOf(story, booking.players);
    if (station.players.some((body) => body.isGone) || station.players.length < booking.players.length)
      return undefined;
    if (first === 0) story.now = 0;
    else this.getReady(story, station, booking);
    if (first === 0) this.film(story, station, booking);
    const { beats = [] } = this.asked;
    const later = beats.slice(Math.max(booking.at, ...booking.covers) + 1);
    const next = later.find((beat) => booking.players.some(({ id }) => idsIn(beat).includes(id!)));
    if (!booking.isStandIn)
      story.film.rehearsed.push(...[booking.at, ...booking.covers].map((index) => beats[index]!.does));
    if (booking.beat.feels) for (const body of station.players) story.feel(body, booking.beat.feels);
    perform(story, station, { isOpening: first === 0, encore: later.length === 0 ? ENCORE_SECONDS : 0 });
    if (next) this.leave(story, station, beats.indexOf(next));
    return { from: first === 0 ? 0 : from, to: story.now };
  }

  private getReady(story: Story, station: Station, booking: Booking): void {
    const { routine, players } = station;
    if (hasStation(routine) && !hasFurniture(station))
      findRoom(station, middle(enclose(players.map(({ box }) => box)), X), takenFloor(story, players));
    if (!hasStation(routine))
      story.together(players, (body, by) => stepOut(story, body, routine.players[by]!));
    fillHands(story, station);
    if (hasStation(routine)) this.film(story, station, booking);
    story.together(players, (_, by) =>
      hasStation(routine) ? goTo(story, station, by) : stayFor(story, station, by, 0.25),
    );
    if (!hasStation(routine)) this.film(story, station, booking);
  }

  private film(story: Story, station: Station, { beat }: Booking): void {
    const { routine, unit, players, box } = station;
    // A walker is seen to set off before the camera goes ahead.
    const at = story.now > 0 && hasStation(routine) ? story.now + HEAD_START_SECONDS : story.now;
    const top = add(box.max, [0, unit * 0.06, 0]);
    const hips = add(box.min, [0, unit * HIPS, unit * 0.1]);
    const shown = { min: routine.isClose ? hips : box.min, max: top };
    const nearness = players.length === 1 && isCartoon(players[0]!.actor) ? CARTOON_NEARNESS : 1;
    story.coverage.show(at, shown, players[0]!, routine.isClose || undefined, beat.camera, nearness);
  }

  private leave(story: Story, station: Station, next: number): void {
    const beat = this.asked.beats![next]!;
    emptyHands(story, station, idsIn(beat));
    const seats = [...(this.stationAt(next)?.props.values() ?? [])];
    const staysPut = isRising(beat) || (this.stationAt(next) && !hasStation(this.stationAt(next)!.routine));
    const sitters = station.players.filter((body) => this.isSeated(body) && !seats.includes(body.host!));
    if (!staysPut) story.together(sitters, (body) => getUp(story, body));
  }

  private rise(story: Story, at: number): Span | undefined {
    const [from, beat] = [story.now, this.asked.beats?.[at]];
    const station = this.stationAt(at - 1);
    if (!isRising(beat) || !station || !hasStation(station.routine)) return undefined;
    const risers = station.players.filter(
      (body) => doersOf(beat!).includes(body.actor.id!) && this.isSeated(body),
    );
    story.together(risers, (body) => getUp(story, body));
    return { from, to: Math.max(story.now, from + 0.1) };
  }

  private isSeated({ host, bond }: Body): boolean {
    return (
      bond === 'riding' &&
      [...this.stations.values()].some(({ props }) => [...props.values()].includes(host!))
    );
  }

  private bookingAt(index: number): Booking | undefined {
    return this.programme.bookings.find(({ at, covers }) => at === index || covers.includes(index));
  }

  private stationAt(index: number): Station | undefined {
    const booking = this.bookingAt(index);
    return booking && this.stations.get(booking);
  }
}
