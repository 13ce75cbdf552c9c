import { Vector3, Vector4, type Matrix4 } from 'three';
import { boundsOf } from '../../library/measure.ts';
import type { Thing } from '../../library/model.ts';
import type { Place, Recolor, Wipe } from '../../screenplay/cues.ts';
import type { Figure } from '../../screenplay/screenplay.ts';
import { clamp, DEGREE, frameMatrix, linearColor, smoothstep } from '../maths.ts';
import { Actor, MAX_STRIDES_PER_SECOND, type Troupe } from './actor.ts';
import { Aiming } from './aiming.ts';
import { Itinerary, shareAt, type Leg, type Traveller } from './itinerary.ts';
import { Mixer, type Layer } from './mixer.ts';
import type { PoseTable } from './pose-table.ts';

/** Whoever has a face crosses the stage turned this far toward the viewer. */
const OPEN_STANCE = 17 * DEGREE;

const [posed, shadow] = [frameMatrix(), frameMatrix()];
const scratch = new Vector3();
const [tint, nextTint] = [new Vector4(), new Vector4()];

/** A figure of a story. It follows its cues, and so is still a pure function of time. */
export class Performer extends Actor implements Traveller {
  readonly pivot: Vector3;
  readonly openness: number;
  readonly itinerary: Itinerary;
  private readonly mixer: Mixer;
  private readonly aiming: Aiming;
  private readonly recolors: (Recolor & { color: Vector3 })[];
  private readonly wipes: Wipe[];
  readonly isWiped: boolean;
  private readonly ownTint = this.tint.clone();
  /** For each bone, the points of it that can touch the floor. */
  private readonly soles: Vector3[][];
  private readonly halfHeight: number;
  private table!: PoseTable;
  private posedAt = NaN;
  private posedCalm = false;

  constructor(
    troupe: Troupe,
    firstSlot: number,
    figure: Figure,
    private readonly seconds: number,
    /** The shot's figures, in their order. */
    private readonly cast: readonly Actor[],
  ) {
    super(troupe, firstSlot, { mark: figure, seconds, finish: figure.finish });
    const { skeleton, baked, outline } = troupe;
    const thing = troupe.model as Thing;
    const { cues = [] } = figure;
    const { min, max } = boundsOf(thing);
    this.halfHeight = (max[1] - min[1]) / 2;
    this.pivot = new Vector3(0, min[1] + this.halfHeight, 0);
    this.openness = skeleton.names.includes('head') ? OPEN_STANCE : 0;
    // A flame or a beam is nothing to stand on.
    const isSolid = (bone: number): boolean =>
      bone === 0 || baked.pieces.some((piece) => piece.bone === bone && (piece.part.glow ?? 0) < 1);
    const soles = outline.map((points, bone) => (isSolid(bone) ? points : []));
    this.soles = soles.flat().length > 0 ? soles : outline;
    this.itinerary = new Itinerary(
      figure,
      cues.filter((cue) => cue.kind === 'move'),
      this,
    );
    this.aiming = new Aiming(
      skeleton,
      cues.filter((cue) => cue.kind === 'aim'),
    );
    this.recolors = cues
      .filter((cue) => cue.kind === 'tint')
      .map((cue) => ({ ...cue, color: linearColor(cue.tint) }));
    this.wipes = cues.filter((cue) => cue.kind === 'wipe');
    this.isWiped = this.wipes.length > 0;
    this.mixer = new Mixer(skeleton, thing.motions ?? {}, figure.action, figure.phase);
    for (const cue of cues) {
      const leg = this.itinerary.legs.find(({ move }) => move === cue);
      this.mixer.add(cue, leg && paceOf(leg, thing));
    }
  }

  override pose(progress: number, calm: boolean, table: PoseTable): void {
    // A carrier is posed by whatever it carries, if its own turn has not come yet.
    if (progress === this.posedAt && calm === this.posedCalm) return;
    this.posedAt = progress;
    this.posedCalm = calm;
    this.table = table;
    const time = progress * this.seconds;
    const { itinerary } = this;
    const leg = itinerary.legAt(time);
    // Carriers go first, since they may share this one's skeleton.
    this.poseCarrier(leg?.move.place ?? this.mark);
    if (leg && time < leg.move.to) this.poseCarrier(leg.start);

    const { skeleton, ambient } = this.troupe;
    this.mixer.apply(time);
    skeleton.add(ambient, progress * this.ambientCycles + this.mark.phase, calm);
    skeleton.solve();
    itinerary.seek(time);
    const { placement, center, freedom, floor, isGone } = itinerary;
    const scale = scratch.setFromMatrixColumn(placement, 1).length();
    placement.elements[13] += Math.max(skeleton.hop, 0) * scale;
    this.aiming.apply(time, placement);
    this.writeBones(placement, table, isGone ? 0 : 1);
    if (this.recolors.length > 0) this.recolor(time);
    if (this.isWiped) this.wipe(time);

    const altitude = center.y - this.halfHeight * scale - floor;
    const { x, z } = scratch.setFromMatrixColumn(placement, 2);
    shadow.makeRotationY(Math.atan2(x, z)).scale(scratch.setScalar(scale * freedom));
    table.write(
      this.shadowSlot,
      shadow.setPosition(center.x, floor, center.z),
      1,
      clamp(1 - altitude / 6, 0.25),
    );
  }

  carrierOf({ mount }: Place, out: Matrix4): Matrix4 {
    const { firstSlot, troupe } = this.cast[mount!.figure]!;
    return this.table.read(firstSlot + Math.max(0, troupe.skeleton.names.indexOf(mount!.bone)), out);
  }

  clearance(turned: Matrix4, aloft: boolean): number {
    if (aloft) return this.halfHeight * scratch.setFromMatrixColumn(turned, 1).length();
    const { joints } = this.troupe.skeleton;
    let lowest = Infinity;
    for (let bone = 0; bone < joints.length; bone++) {
      const { elements } = posed.multiplyMatrices(turned, joints[bone]!.matrix);
      const points = this.soles[bone]!;
      for (let index = 0; index < points.length; index++) {
        const { x, y, z } = points[index]!;
        lowest = Math.min(lowest, elements[1] * x + elements[5] * y + elements[9] * z + elements[13]);
      }
    }
    return scratch.copy(this.pivot).applyMatrix4(turned).y - lowest;
  }

  private poseCarrier({ mount }: Place): void {
    if (mount) this.cast[mount.figure]!.pose(this.posedAt, this.posedCalm, this.table);
  }

  private wipe(time: number): void {
    for (const { from, to, shows } of this.wipes) {
      if (time < from || time > to) continue;
      const [height, side] = [this.halfHeight * 2, shows ? -1 : 1];
      const line = this.pivot.y / height + (time - from) / (to - from) - 0.5;
      this.table.wipe(this.firstSlot, this.shadowSlot, side / height, -side * line);
    }
  }

  private recolor(time: number): void {
    tint.copy(this.ownTint);
    for (const { from, to, color } of this.recolors) {
      nextTint.set(color.x, color.y, color.z, 1);
      // With no tint yet, the new one only takes over from the model's own paint.
      if (tint.w === 0) tint.copy(nextTint).setW(0);
      tint.lerp(nextTint, smoothstep(from, to, time));
    }
    if (tint.equals(this.tint)) return;
    this.tint.copy(tint);
    this.troupe.repaint(this);
  }
}

/** Counts a gait's cycles by the ground covered, so that feet do not slide. */
function paceOf({ move, trail }: Leg, { motions, legLength = 0 }: Thing): Layer['cycleAt'] | undefined {
  const stride = ((move.gait && motions?.[move.gait]?.stride) ?? 0) * legLength * move.place.scale;
  if (!trail || !stride) return undefined;
  const strides = Math.min(trail.length / stride, (move.to - move.from) * MAX_STRIDES_PER_SECOND);
  return (time) => shareAt(move, time) * strides;
}
