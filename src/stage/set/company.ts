import { AI_LAYER } from '../../library/fixtures/ai-layer.ts';
import { PORTAL_RING, portalFor } from '../../library/fixtures/portal.ts';
import type { Scenery } from '../../library/world.ts';
import type { Place } from '../../screenplay/cues.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Figure, Mark, Shot } from '../../screenplay/screenplay.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import { modelKey } from '../../screenplay/variant.ts';
import type { Production } from '../frame.ts';
import { Actor, type Direction } from '../rig/actor.ts';
import { Performer } from '../rig/performer.ts';
import { PoseTable, REST_SLOT } from '../rig/pose-table.ts';
import { bursts, shatter } from '../rig/shatter.ts';
import { Troupe, type Billing } from '../rig/troupe.ts';
import { marksOf } from './scatter.ts';

// How far a light mesh may stray from the true shape, in stage units: about half a pixel at 540 lines.
const TOLERANCE: Record<Billing, number> = { cast: 0.012, scenery: 0.03, overlay: 0.005 };
const SLOW_MOTION_RATE = 0.35;

/** Everything that is posed in a shot: the cast, the scenery, the effects and the AI layer. */
export class Company {
  readonly troupes: Troupe<Actor>[] = [];
  /** In the order of the shot's figures, so that carriers come before what they carry. */
  readonly cast: Actor[] = [];
  readonly poses: PoseTable;
  private readonly troupesByModel = new Map<string, Troupe<Actor>>();
  private readonly actors: Actor[] = [];
  private readonly seconds: number;
  private readonly flashing: Actor[] = [];
  private slots = REST_SLOT + 1;

  constructor(
    private readonly production: Production,
    private readonly shot: Shot,
  ) {
    const { worlds, effects } = production.kit;
    const world = worlds[shot.world]!;
    this.seconds = secondsOf(shot) * (shot.camera.slowMotion ? SLOW_MOTION_RATE : 1);
    for (const figure of shot.figures) this.castFigure(figure);
    for (const scenery of [
      ...world.scenery,
      ...(production.screenplay.ring === false || shot.backdrop ? [] : [portalFor(world)]),
      ...shot.effects.map((name) => effects[name]!),
    ]) {
      this.dress(scenery, 'scenery');
    }
    this.dress(AI_LAYER, 'overlay');
    this.poses = new PoseTable(this.slots);
  }

  pose(progress: number, calm: boolean): void {
    for (let index = 0; index < this.actors.length; index++)
      this.actors[index]!.pose(progress, calm, this.poses);
    this.poses.texture.isStale = true;
  }

  /** Takes the portal ring out of the pose, and with it its halos, shadow and reflection. */
  hideRing(): void {
    for (let index = 0; index < this.actors.length; index++) {
      const { troupe, firstSlot, shadowSlot } = this.actors[index]!;
      if (troupe.name === PORTAL_RING) this.poses.clear(firstSlot, shadowSlot);
    }
  }

  /** From 0 to 1: how brightly lightning is lighting the set, as last posed. */
  get flash(): number {
    let brightest = 0;
    for (let index = 0; index < this.flashing.length; index++) {
      brightest = Math.max(brightest, this.poses.opacityOf(this.flashing[index]!.firstSlot));
    }
    return brightest ** 3;
  }

  private castFigure(figure: Figure): void {
    const key = this.modelOf(figure);
    const troupe = this.troupesByModel.get(key) ?? this.formTroupe(key);
    if (this.shot.cuts) {
      this.cast.push(this.admit(new Performer(troupe, this.slots, figure, secondsOf(this.shot), this.cast)));
      return;
    }
    const { motions, legLength } = troupe.model as Production['kit']['things'][string];
    const carrier = figure.mount && this.cast[figure.mount.figure]!;
    const carrierSlot =
      carrier && carrier.firstSlot + Math.max(0, carrier.troupe.skeleton.names.indexOf(figure.mount!.bone));
    const [motion, also, mood] = [figure.action, figure.also, figure.feels].map(
      (name) => name && motions?.[name],
    );
    this.cast.push(
      this.enlist(troupe, {
        mark: figure,
        motion,
        also,
        mood,
        legLength,
        finish: figure.finish,
        carrierSlot,
      }),
    );
  }

  private formTroupe(key: string): Troupe<Actor> {
    const { figures } = this.shot;
    const thing = this.production.kit.things[key]!;
    const members = figures.filter((figure) => this.modelOf(figure) === key);
    const name = this.production.screenplay.cast[members[0]!.role]!.thing;
    const scaleAt = ({ scale, mount }: Place): number =>
      scale * (mount ? scaleAt(figures[mount.figure]!) : 1);
    const scaleOf = (figure: Figure): number =>
      Math.max(
        scaleAt(figure),
        ...(figure.cues ?? []).map((cue) => (cue.kind === 'move' ? scaleAt(cue.place) : 0)),
      );
    const model = members.some(({ action }) => bursts(thing.motions?.[action])) ? shatter(thing) : thing;
    // A crowd is seen from further off, and no one in it is looked at closely.
    const tolerance =
      (TOLERANCE.cast * (1 + Math.sqrt(figures.length - 1) / 5)) / Math.max(...members.map(scaleOf));
    const troupe = new Troupe<Actor>(name, 'cast', model, tolerance);
    this.troupesByModel.set(key, troupe);
    this.troupes.push(troupe);
    return troupe;
  }

  private dress(scenery: Scenery, billing: Billing): void {
    const { screenplay, kit } = this.production;
    const marks = marksOf(scenery, kit.worlds[this.shot.world]!.ground, screenplay.seed);
    if (marks.length === 0) return;
    const apparentSize = ({ scale, position: [x, , z] }: Mark): number =>
      scale / (1 + Math.hypot(x, z - ACTING_AREA.centerZ) / 24);
    const troupe = new Troupe<Actor>(
      scenery.name,
      billing,
      scenery.model,
      TOLERANCE[billing] / Math.max(...marks.map(apparentSize)),
    );
    this.troupes.push(troupe);
    const actors = marks.map((mark) => this.enlist(troupe, { mark }));
    if (scenery.flashes) this.flashing.push(...actors);
  }

  private enlist(troupe: Troupe<Actor>, direction: Omit<Direction, 'seconds'>): Actor {
    return this.admit(new Actor(troupe, this.slots, { ...direction, seconds: this.seconds }));
  }

  private admit(actor: Actor): Actor {
    this.slots = actor.shadowSlot + 1;
    actor.troupe.actors.push(actor);
    this.actors.push(actor);
    return actor;
  }

  private modelOf(figure: Figure): string {
    return modelKey(this.production.screenplay.cast[figure.role]!, figure);
  }
}
