import { Box3, Vector3 } from 'three';
import type { Cut } from '../../screenplay/cues.ts';
import type { Shot } from '../../screenplay/screenplay.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import { clamp, DEGREE, smoothstep, times } from '../maths.ts';
import type { Performer } from '../rig/performer.ts';
import { spreadOf, View, type Operator, type Window } from './camera.ts';
import { Framer } from './framer.ts';

/** The least share of the frame's height that a cut's star fills, with something over for when it stoops. */
const STAR_SHARE = { wide: 0.39, tall: 0.44 };
/** In a tall frame, a long star may lose its tail for the sake of its size. */
const TALL_CROP = 0.85;
/** Of the window, for the star to move in. */
const SAFE_SHARE = 0.9;

/** The star stays off the bottom of the frame, so that the floor under it is seen. */
const FLOOR_MARGIN = 0.6;

/** The share of a rider's height that is above its middle, once it sits up. */
const RIDER_ABOVE = 0.7;

function cornersOf({ box: { min, max } }: Cut): Vector3[] {
  const along = (axis: 0 | 1 | 2, corner: number): number => (corner & (1 << axis) ? max : min)[axis];
  return times(8, (corner) => new Vector3(along(0, corner), along(1, corner), along(2, corner)));
}

/** Films a story: it cuts or glides from each setup to the next, and keeps the doer large. */
export class Cutter implements Operator {
  private readonly view = new View();
  private readonly cuts: Cut[];
  private readonly framers: Framer[];
  private readonly seconds: number;

  constructor(
    shot: Shot,
    private readonly cast: readonly Performer[],
  ) {
    this.cuts = shot.cuts!;
    this.seconds = secondsOf(shot);
    this.framers = this.cuts.map((cut) => {
      const points = cornersOf(cut);
      const center = new Box3().setFromPoints(points).getCenter(new Vector3());
      const framing = shot.camera.framing === 'wide' ? 'wide' : 'close-up';
      return new Framer(
        { move: cut.move ?? 'still', framing, elevation: cut.elevation, oneWay: true },
        { points, center },
      );
    });
  }

  viewAt(progress: number, window: Window): View {
    const { cuts, view } = this;
    const time = progress * this.seconds;
    // A glide may begin before the last one has ended, so the view is built up from the latest that is settled.
    let index = cuts.length - 1;
    while (index > 0 && cuts[index]!.at + cuts[index]!.glide > time) index--;
    view.copy(this.viewOf(index, time, window));
    for (index++; index < cuts.length && cuts[index]!.at <= time; index++) {
      const { at, glide } = cuts[index]!;
      view.mix(this.viewOf(index, time, window), smoothstep(at, at + glide, time));
    }
    return view;
  }

  private viewOf(index: number, time: number, window: Window): View {
    const { at, star } = this.cuts[index]!;
    const until = this.cuts[index + 1]?.at ?? this.seconds;
    const view = this.framers[index]!.viewAt((time - at) / (until - at), window);
    if (star) this.closeIn(view, star, window);
    return view;
  }

  /** Comes as near as the star needs, and then keeps as near to the middle of the setup as the star allows. */
  private closeIn(view: View, star: NonNullable<Cut['star']>, window: Window): void {
    const { figure, height, below = 0 } = star;
    const isTall = window.aspect < 1;
    const width = star.width * (isTall ? TALL_CROP : 1);
    const { center } = this.cast[figure]!.itinerary;
    const spreadY = spreadOf(window);
    const roomX = spreadY * window.aspect * SAFE_SHARE;
    const band = clamp(window.bottom - window.top, 0.25);
    const roomY = spreadY * band * SAFE_SHARE;
    const range = Math.max(
      height / 2 / (spreadY * STAR_SHARE[isTall ? 'tall' : 'wide']),
      width / 2 / roomX,
      Math.max(height, below + height * RIDER_ABOVE) / 2 / roomY,
    );
    const nearer = center.z - view.target.z;
    const excess = view.distance - nearer - range;
    if (excess <= 0) return;
    view.tilt *= 1 - clamp(excess / range / 0.2);
    view.distance -= excess;
    const [slackX, slackY] = [range * roomX - width / 2, range * roomY - height / 2];
    const y = center.y - nearer * Math.tan(view.elevation * DEGREE);
    const highest = Math.min(slackY * FLOOR_MARGIN, range * roomY - below);
    view.target.x = clamp(view.target.x, center.x - slackX, center.x + slackX);
    view.target.y = clamp(view.target.y, y - slackY + (below && height * (RIDER_ABOVE - 0.5)), y + highest);
  }
}
