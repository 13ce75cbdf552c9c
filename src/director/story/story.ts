import { boundsOf } from '../../library/measure.ts';
import { placementOf, transformPoint } from '../../library/modelling/placement.ts';
import type {
  Aim,
  Dimming,
  Limb,
  Line,
  Move,
  Place,
  Play,
  Puff,
  Sound,
  SoundEffect,
  Stuff,
} from '../../screenplay/cues.ts';
import { MAX_FIGURES, MAX_OF_A_THING, MAX_THINGS_IN_A_SHOT } from '../../screenplay/limits.ts';
import { Random } from '../../screenplay/random.ts';
import type { MotionName, Vec3 } from '../../screenplay/screenplay.ts';
import type { Feeling } from '../../screenplay/terms.ts';
import type { Setting } from '../block/actions.ts';
import { enclose, longestSide, middle, X, Y, Z, type Axis } from '../block/group.ts';
import { isLiving, modelOf, type Actor } from '../cast/scene.ts';
import { travels } from '../cast/ties.ts';
import { tintOf } from '../cast/tint.ts';
import type { Film } from '../take.ts';
import { Body, type Bond } from './body.ts';
import { Coverage } from './coverage.ts';
import { groundOf, type Shore } from './waterline.ts';
import { wakeOf } from './wake.ts';
import type { Route } from './ways.ts';

/** Takes a body over as much of `land` as its route has in it, and says whether that is all of the route. */
export type Crossing = (story: Story, body: Body, land: Body, route: Route) => boolean;

const DEFAULT_YAW = 25;
/** In stage units a second. Anything faster is seen as a jump cut. */
const TOP_SPEED = 13;

/** The seconds that a move takes: those asked for, unless it has too far to go in them. */
function unhurried(body: Body, start: Vec3, place: Place, seconds: number): number {
  const box = body.boxAt(place);
  const distance = Math.hypot(...start.map((from, axis) => middle(box, axis as Axis) - from));
  return seconds && Math.max(seconds, distance / TOP_SPEED);
}

/** One scene while its beats are worked out: who is where by now, and all that has been cued. Steps move `now` on. */
export class Story {
  now = 0;
  readonly bodies: Body[] = [];
  readonly coverage = new Coverage();
  puffs: Puff[] = [];
  sounds: Sound[] = [];
  readonly lines: Line[] = [];
  readonly dimmings: Dimming[] = [];
  /** What gives the scene both land and water. */
  shore?: Shore;
  worktop?: Body;
  /** Fetched only for a scene that has terrain. */
  crossTerrain?: Crossing;
  /** The bodies that now play each member. */
  readonly members = new Map<string, Body[]>();
  /** What a verb with no object most likely means. */
  lastHandled?: Body;

  constructor(
    readonly setting: Setting,
    readonly film: Film,
  ) {}

  /** Brings on a figure whose longest side is `length`, unless the shot has no room for it. */
  enlist(actor: Actor, length: number, turn = 0): Body | undefined {
    const models = new Set([...this.bodies.map((body) => modelOf(body.actor)), modelOf(actor)]);
    const copies = this.bodies.filter((body) => body.actor.name === actor.name).length;
    if (models.size > MAX_THINGS_IN_A_SHOT || copies >= MAX_OF_A_THING || this.bodies.length >= MAX_FIGURES)
      return undefined;
    const { thing, finish, id = actor.name } = actor;
    const { natural = 'hold', bestYaw: yaw = DEFAULT_YAW } = thing;
    const scale = length / longestSide(boundsOf(thing));
    const body = new Body(
      this.bodies.length,
      actor,
      {
        role: this.film.cast.indexOf(this.film.members.has(id) ? actor : { ...actor, id: undefined }),
        // `hold` is perfectly still.
        action: isLiving(actor) ? 'idle' : travels(natural) || natural === 'idle' ? 'hold' : natural,
        position: [0, 0, 0],
        yaw,
        scale,
        phase: new Random(this.film.seed, `${id} ${turn}`).next(),
        tint: tintOf(actor, turn),
        finish,
      },
      scale,
    );
    this.bodies.push(body);
    return body;
  }

  /** Brings on a figure that is out of sight until it is first moved. */
  enlistUnseen(actor: Actor, length: number, at: Vec3, turn = 0): Body | undefined {
    const body = this.enlist(actor, length, turn);
    if (body) body.place = { ...body.place, position: at, scale: 0 };
    body?.beginHere();
    return body;
  }

  /** The bodies that play a member, and are not gone. */
  bodiesOf(id?: string): Body[] {
    return this.members.get(id ?? '')?.filter(({ isGone }) => !isGone) ?? [];
  }

  guestsOf(host: Body, ...bonds: Bond[]): Body[] {
    return this.bodies.filter((body) => body.host === host && !body.isGone && bonds.includes(body.bond!));
  }

  /** The height of dry land at a point, if there is any. */
  groundAt(point: Vec3): number | undefined {
    if (this.shore) return groundOf(this.shore, point);
    return this.setting === 'water' ? undefined : 0;
  }

  get hasWater(): boolean {
    return this.setting === 'water' || this.shore !== undefined;
  }

  wait(seconds: number): void {
    this.now += seconds;
  }

  /** Starts some steps now, and carries on without waiting for them. */
  meanwhile(steps: () => void): void {
    const { now } = this;
    steps();
    this.now = now;
  }

  /** Starts the same steps for each, and waits for the slowest. */
  together<Item>(items: readonly Item[], steps: (item: Item, index: number) => void): void {
    const { now } = this;
    const ends = items.map((item, index) => {
      this.now = now;
      steps(item, index);
      return this.now;
    });
    this.now = Math.max(now, ...ends);
  }

  /** Moves a body, with all that rests on it. A place with no mount leaves it standing by itself. */
  move(body: Body, seconds: number, place: Place, manner?: Partial<Move>): void {
    for (const guest of this.guestsOf(body, 'on', 'in')) if (!guest.place.mount) this.fasten(guest, body);
    if (body.isShown) this.coverage.see(body.box);
    const start = body.center;
    const wasShown = body.isShown;
    if (!place.mount) body.host = body.bond = undefined;
    this.now = body.move(
      this.now,
      wasShown ? unhurried(body, start, place, seconds) : seconds,
      place,
      manner,
    );
    this.puffs.push(...wakeOf(body, start));
    if (Math.abs(body.center[X] - start[X]) > 1) body.heading = body.center[X] < start[X] ? -1 : 1;
    if (!body.isShown) return;
    const { min, max } = enclose([body, ...this.guestsOf(body, 'on', 'riding')].map(({ box }) => box));
    this.coverage.see({ min, max: [max[X], max[Y] + (manner?.arc ?? 0) * 0.8, max[Z]] });
    for (const corner of manner?.via ?? []) this.coverage.see(body.boxAt({ ...place, position: corner }));
  }

  /** Moves a body to a place on, in or fixed to a host. */
  attach(body: Body, bond: Bond, host: Body, seconds: number, place: Place, manner?: Partial<Move>): void {
    if (host === body) return;
    if (body.isShown) this.coverage.see(body.box);
    // Two things cannot each carry the other.
    if (host.restsOn(body)) this.meanwhile(() => this.move(host, 0, host.freePlace));
    for (const guest of this.guestsOf(body, 'on', 'in')) if (!guest.place.mount) this.fasten(guest, body);
    const start = body.center;
    const wasShown = body.isShown;
    Object.assign(body, { host, bond });
    const clears = (bond === 'held' && host.box.min[Y] >= 0) || undefined;
    this.now = body.move(
      this.now,
      wasShown ? unhurried(body, start, place, seconds) : seconds,
      { ...place, clears },
      manner,
    );
    this.puffs.push(...wakeOf(body, start));
    if (body.isShown) this.coverage.see(body.box);
  }

  /** Changes how a body stands, and leaves it on or in whatever it is. */
  adjust(body: Body, seconds: number, change: Partial<Place>, manner?: Partial<Move>): void {
    const place = { ...body.place, ...change };
    if (body.host) this.attach(body, body.bond!, body.host, seconds, place, manner);
    else this.move(body, seconds, place, manner);
  }

  /** Starts a motion in place of the body's stance. It does not wait. */
  play(body: Body, motion: MotionName, seconds: number, manner?: Partial<Play>): void {
    body.cues.push({ kind: 'play', motion, from: this.now, to: this.now + seconds, ...manner });
  }

  /** Starts a motion on top of whatever the body is doing. It does not wait. */
  pose(body: Body, motion: MotionName, seconds: number, manner?: Partial<Play>): void {
    this.play(body, motion, seconds, { kind: 'pose', ...manner });
  }

  /** Starts a gesture that is made once. It does not wait. */
  gesture(body: Body, motion: MotionName, seconds: number): void {
    this.pose(body, motion, seconds, { once: true, blend: 0.05 });
  }

  /** Starts to look at, or reach for, a point. It does not wait. */
  aim(body: Body, limb: Limb, point: Vec3, seconds: number, own?: Aim['own']): void {
    const isAble = body.isLiving && (limb === 'head' || body.thing.plan === 'biped');
    if (isAble) body.cues.push({ kind: 'aim', limb, point, own, from: this.now, to: this.now + seconds });
  }

  feel(body: Body, feeling: Feeling, seconds = Infinity): void {
    // A mere thing is not startled by a knock, but has a face for what it is said to feel.
    if (body.isLiving || seconds === Infinity)
      body.keep('mood', this.now, { kind: 'pose', motion: feeling }, this.now + seconds);
  }

  puff(stuff: Stuff, at: Vec3, size: number, more: Partial<Puff> = {}, seconds = 0): void {
    this.puffs.push({ stuff, at, size, from: this.now, to: this.now + seconds, ...more });
  }

  sound(effect: SoundEffect): void {
    // A crowd that lands together makes one thud.
    if (!this.sounds.some((sound) => sound.effect === effect && Math.abs(sound.at - this.now) < 0.08))
      this.sounds.push({ at: this.now, effect });
  }

  /** Makes all that has been done so far the state in which the shot opens. */
  raiseCurtain(): void {
    for (const body of this.bodies) body.beginHere();
    this.puffs = [];
    this.sounds = [];
    this.now = 0;
  }

  /** Fixes what rests on a body to it, just where it is, so that the two can move as one. */
  private fasten(guest: Body, host: Body): void {
    if (!host.isShown) return;
    const toHost = placementOf({ turn: [0, -host.yaw, 0], scale: 1 / host.scale });
    const [origin, hostOrigin] = [guest.pointOf([0, 0, 0]), host.pointOf([0, 0, 0])];
    const position = transformPoint(toHost, [
      origin[X] - hostOrigin[X],
      origin[Y] - hostOrigin[Y],
      origin[Z] - hostOrigin[Z],
    ]);
    const mount = { figure: host.index, bone: 'root' };
    guest.move(this.now, 0.1, {
      ...guest.place,
      position,
      yaw: guest.yaw - host.yaw,
      scale: guest.scale / host.scale,
      mount,
    });
  }
}
