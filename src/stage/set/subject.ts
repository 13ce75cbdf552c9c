import { Box3, Matrix4, Vector3 } from 'three';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { CameraPlan } from '../../screenplay/screenplay.ts';
import { mix, times } from '../maths.ts';
import type { Actor } from '../rig/actor.ts';
import type { Company } from './company.ts';

const MOMENTS = 16;
/** A following camera lags its runners a little, so that they are seen to move. */
const FOLLOW_SHARE = 0.75;
const { centerZ } = ACTING_AREA;

const cornersOf = ({ min, max }: Box3): Vector3[] =>
  times(
    8,
    (bits) => new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z),
  );

/** What the camera must keep in frame. */
export class Subject {
  /** Everywhere that the cast gets to, less the followed runners' travel. */
  readonly points: Vector3[] = [];
  readonly center = new Vector3();
  private readonly followed: Actor[];

  constructor(company: Company, plan: CameraPlan, snug: boolean) {
    const { cast, poses } = company;
    this.followed = plan.follow ? cast.filter(({ mark }) => mark.path?.kind === 'circuit') : [];
    const [matrix, travel, point] = [new Matrix4(), new Vector3(), new Vector3()];
    const rootOf = (actor: Actor): Actor => {
      const slot = actor.carrierSlot;
      return slot === undefined ? actor : rootOf(cast.findLast(({ firstSlot }) => firstSlot <= slot)!);
    };
    const reaches = cast.map(() => new Box3());
    for (let moment = 0; moment < MOMENTS; moment++) {
      const progress = (moment + 0.5) / MOMENTS;
      for (const actor of cast) actor.pose(progress, false, poses);
      this.travelAt(travel);
      cast.forEach((actor, index) => {
        const { mark, route } = rootOf(actor);
        // One that crosses the stage is meant to leave the frame; only the middle of its run counts.
        const strayed = point.fromArray(mark.position).sub(route.position);
        const pull =
          mark.path?.kind === 'cross'
            ? strayed.multiplyScalar(0.8).sub(travel)
            : strayed.copy(travel).negate();
        for (const { bone, box } of actor.troupe.outline) {
          reaches[index]!.union(
            box
              .clone()
              .applyMatrix4(poses.read(actor.firstSlot + bone, matrix))
              .translate(pull),
          );
        }
      });
    }
    const boxes = plan.framing === 'close-up' && cast.length > 0 ? [closeUpOf(reaches[0]!)] : reaches;
    if (!snug && plan.framing !== 'close-up') {
      const halfWidth = cast.length > 0 ? 1.5 : 4.5;
      boxes.push(
        new Box3(
          new Vector3(-halfWidth, 0, centerZ),
          new Vector3(halfWidth, cast.length > 0 ? 3.2 : 4.4, centerZ),
        ),
      );
    }
    if (boxes.length === 0) boxes.push(new Box3(new Vector3(-3, 0, centerZ), new Vector3(3, 4, centerZ)));
    this.points = boxes.flatMap(cornersOf);
    new Box3().setFromPoints(this.points).getCenter(this.center);
  }

  /** How far the camera has gone with its runners, as they were last posed. */
  travelAt(out: Vector3): Vector3 {
    out.set(0, 0, 0);
    for (let index = 0; index < this.followed.length; index++) {
      const { route, mark } = this.followed[index]!;
      out.x += route.position.x - mark.position[0];
      out.z += route.position.z - mark.position[2];
    }
    return out.multiplyScalar(FOLLOW_SHARE / (this.followed.length || 1));
  }
}

/** Head and shoulders of something tall; all of anything else. */
function closeUpOf(box: Box3): Box3 {
  const size = box.getSize(new Vector3());
  if (size.y > Math.max(size.x, size.z) * 1.2) box.min.y = mix(box.min.y, box.max.y, 0.35);
  return box;
}
