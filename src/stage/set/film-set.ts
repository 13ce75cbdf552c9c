import type { Vector3, Vector4 } from 'three';
import type { Ground } from '../../library/world.ts';
import type { Shot } from '../../screenplay/screenplay.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import type { Frame, Production } from '../frame.ts';
import { linearColor, mix, smoothstep } from '../maths.ts';
import type { Performer } from '../rig/performer.ts';
import { atmosphereOf, type Atmosphere } from './atmosphere.ts';
import { Camera, type Operator, type Window } from './camera.ts';
import { Company } from './company.ts';
import { Cutter } from './cutter.ts';
import { Framer, planOf } from './framer.ts';
import { sideWindow, widenFrom } from './side.ts';
import { leadColorOf } from './standout.ts';
import { Subject } from './subject.ts';

/** One shot, as it stands at a moment: who is where, and where the camera is. It holds no geometry. */
export class FilmSet {
  readonly atmosphere: Atmosphere;
  readonly ground: Ground;
  /** Its own, then any that the shot gives it at its start and at its end. */
  readonly groundColors: Vector3[];
  readonly leadColor: Vector4;
  readonly company: Company;
  readonly camera = new Camera();
  /** From 0 to 1 through the shot, and a little below 0 while an iris opens on it. */
  progress = 0;
  /** From 0 (shut) to 1 (open). */
  iris = 1;
  private sceneOperator?: Operator;
  private spriteOperator?: Operator;

  constructor(
    readonly production: Production,
    readonly shot: Shot,
  ) {
    const world = production.kit.worlds[shot.world]!;
    this.atmosphere = atmosphereOf(world, shot);
    this.ground = world.ground;
    this.groundColors = [world.ground.colors[0], ...(shot.ground ?? [])].map(linearColor);
    this.company = new Company(production, shot);
    this.leadColor = leadColorOf(this.company);
  }

  seek(progress: number, frame: Frame, whole: Window): void {
    const side = frame.sprite ? undefined : this.shot.side;
    const window = side ? sideWindow(whole) : whole;
    const operator = frame.sprite
      ? (this.spriteOperator ??= this.createOperator(true))
      : (this.sceneOperator ??= this.createOperator(false));
    this.progress = progress;
    this.company.pose(progress, frame.calm ?? false);
    this.camera.take(operator.viewAt(progress, window), window);
    if (side) widenFrom(side, this.camera.viewProjection);
  }

  /** From 0 to 1: how much of its own light the set has. */
  get lightLevel(): number {
    const { dimmings = [] } = this.shot;
    const time = this.progress * secondsOf(this.shot);
    let level = 1;
    for (const dimming of dimmings)
      level = mix(level, dimming.level, smoothstep(dimming.from, dimming.to, time));
    return level;
  }

  /** The colour that the ground is given by now, then 1 if it is given any. */
  groundNow(out: Vector4): void {
    const { 1: from, 2: to } = this.groundColors;
    const share = smoothstep(0.25, 0.7, this.progress);
    if (from && to) out.set(mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share), 1);
    else out.w = 0;
  }

  private createOperator(snug: boolean): Operator {
    const { shot, company } = this;
    if (shot.cuts && !snug) return new Cutter(shot, company.cast as Performer[]);
    return new Framer(
      planOf(shot.camera),
      new Subject(company, shot.camera, snug || Boolean(shot.side ?? shot.camera.snug)),
    );
  }
}
