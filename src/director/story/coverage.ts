import type { Bounds } from '../../library/model.ts';
import { add } from '../../library/modelling/placement.ts';
import type { Cut } from '../../screenplay/cues.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Beat } from '../../script/script.ts';
import { clamp, enclose, middle, span, vectorOf, X, Y, Z } from '../block/group.ts';
import type { Body } from './body.ts';

type CameraWords = NonNullable<Beat['camera']>;

/** What the camera must show for a while. */
interface Setup {
  at: number;
  boxes: Bounds[];
  star?: Cut['star'];
  /** Cut to, and tight on the star: for a speaker. */
  isClose?: boolean;
  /** Whether somebody stands between it and the camera. */
  isBlocked?: boolean;
  /** Who stays in it, however close it comes. */
  company?: readonly Body[];
  /** Whoever it is on goes out of it. */
  isLeft?: boolean;
  /** Takes in nothing more. */
  isFixed?: boolean;
  /** Glided to, and tight on a piece of work. */
  isNear?: boolean;
  /** Shows its one box as large as it can, however small that is. */
  isStudy?: boolean;
  /** Looks down a little, into whatever is open. */
  isInsert?: boolean;
  words?: CameraWords;
}

/** Degrees. From higher up, it is plain what is in front of what. */
const ELEVATION = { normal: 10, deep: 19, overHeads: 26, aerial: 30, low: -2 };
const GLIDE_SECONDS = 0.8;
/** The camera sets off a little before a beat, as an operator who knows the script would. */
const LEAD_SECONDS = 0.3;
const OPENING_SECONDS = 1;
/** How far each setup is opened out toward the whole scene, so that the viewer keeps their bearings. */
const STEADINESS = 0.2;
/** Something long and low counts as this share of its length tall, or it would fill the frame. */
const LONG_AND_LOW = { living: 0.38, other: 0.55 };
/** Times its height: any wider, and it could not be a third of a tall frame's height. */
const WIDEST_STAR = 1.3;
/** The share of its height that is left of a bird in flight, or of somebody sitting. */
const LOWERED = 0.8;
/** A thing that is smaller counts as this tall, so that what it does is seen with its surroundings. */
const SMALLEST_THING = { alone: 1.6, withOthers: 2.2 };
/** How much of something large is shown beside whoever works on it. */
const NEARBY = 3;
const SEEN_OFF_SHARE = 0.6;
const PARTNER_SHARE = 0.48;
/** The least that a setup shows. */
const LEAST = { width: 5.6, height: 3.4 };
/** The least height that an insert shows, and the tallest thing that gets one. */
const INSERT = { least: 1.7, most: 2.6 };
const EMPTY_STAGE: Bounds = { min: [-4.5, -0.6, -3.1], max: [4.5, 6, -3.1] };

/** From above, or while the camera goes round it, an empty stage is only floor. */
const WHOLE_SET: Bounds = { min: [-12, 0, -20], max: [12, 5, -6] };

function withMargin(box: Bounds): Bounds {
  const wider = Math.max(0.35, (LEAST.width - span(box, X)) / 2);
  const taller = Math.max(0.45, LEAST.height - span(box, Y));
  // Little is at a box's very front, so its corners there would only push the camera back.
  const shallower = span(box, Z) * 0.08;
  return {
    // What is under water or under ground cannot be seen.
    min: add(box.min, [-wider, Math.max(0, -0.3 - box.min[Y]) - 0.25, shallower * 4]),
    max: add(box.max, [wider, taller, -shallower]),
  };
}

const between = (from: Bounds, to: Bounds, share: number): Bounds => ({
  min: vectorOf((axis) => from.min[axis] + (to.min[axis] - from.min[axis]) * share),
  max: vectorOf((axis) => from.max[axis] + (to.max[axis] - from.max[axis]) * share),
});

const hides = ({ min, max }: Bounds, box: Bounds): boolean =>
  min[Z] > box.max[Z] - 0.5 &&
  max[Y] > box.min[Y] + span(box, Y) * 0.6 &&
  min[X] < box.max[X] + 0.2 &&
  max[X] > box.min[X] - 0.2;

/** How far above its middle a body's brow is, as a share of its height. */
const crownOf = (body: Body): number => (body.keeps('stance') ? 0.25 : 0.45);

/** The size at which a body is to be kept large. */
function starOf(star: Body, like: Body, others: readonly (Body | undefined)[]): Cut['star'] {
  const least = like.isLiving
    ? like.length * LONG_AND_LOW.living
    : Math.max(
        like.length * LONG_AND_LOW.other,
        SMALLEST_THING[others.some((other) => other?.isShown && other !== star) ? 'withOthers' : 'alone'],
      );
  const isSeated = star.thing.plan === 'biped' && star.keeps('stance') === 'sit';
  const isLow = isSeated || star.thing.plan === 'bird';
  // Nobody that it has to do with may lose their head to the top of the frame.
  const partners = others.map((other) =>
    !other?.isLiving || !other.isShown
      ? 0
      : other.host === star
        ? star.height + other.height * PARTNER_SHARE
        : other.height * PARTNER_SHARE,
  );
  // A rider is made to fit its seat.
  const fit = star.bond === 'riding' ? star.scale / star.size : 1;
  const below =
    star.bearer !== star && !star.bearer.thing.way ? star.center[Y] - star.bearer.box.min[Y] : undefined;
  const height = Math.max(star.height, like.height, least, ...partners) * (isLow ? LOWERED : 1) * fit;
  return {
    figure: star.index,
    width: Math.min(star.length * 0.9, star.height * WIDEST_STAR) * fit,
    height,
    below,
  };
}

/** Collects what each moment must show, and turns that into cuts. */
export class Coverage {
  /** Whether something goes in front of or behind another. */
  needsDepth = false;
  /** Whether something grows or shrinks, which only a still frame shows. */
  needsStillness = false;
  private setups: Setup[] = [];

  /** Whether the last that was shown is a body going out of frame. */
  get hasSeenOff(): boolean {
    return this.setups.at(-1)?.isLeft ?? false;
  }

  /** Opens on everyone. */
  establish(bodies: readonly Body[]): void {
    this.setups = [{ at: 0, boxes: bodies.filter(({ isShown }) => isShown).map(({ box }) => box) }];
  }

  /** From `at` on, shows the others and keeps `star` large, as if it were as tall as `like`. */
  favour(
    at: number,
    star: Body | undefined,
    others: readonly (Body | undefined)[],
    more: Partial<Setup> = {},
    like = star,
  ): void {
    const boxes = [star, ...others, ...(more.company ?? [])].flatMap((body) =>
      body?.isShown ? body.box : [],
    );
    const last = this.setups.at(-1);
    if (last && at < last.at + 0.3) {
      // Two that start together share the camera.
      if (star?.isLiving && last.star && last.star.figure !== star.index && more.company) this.holdBack();
      return boxes.forEach((box) => this.see(box));
    }
    this.setups.push({
      at,
      boxes,
      star: star && starOf(star, like ?? star, others),
      words: this.setups.at(-1)?.words,
      ...more,
    });
  }

  /** From `at` on, shows just a box, in which `star` is at work: with room round it or, for a study, filling the frame. */
  show(
    at: number,
    box: Bounds,
    star: Body,
    isStudy?: boolean,
    words = this.setups.at(-1)?.words,
    nearness = 1,
  ): void {
    const size = starOf(star, star, [])!;
    this.setups = this.setups.filter((setup) => setup.at < at);
    this.setups.push({
      at,
      boxes: [box],
      star: { ...size, height: size.height / nearness },
      words,
      isNear: true,
      isFixed: true,
      isStudy,
    });
  }

  /** From `at` on, shows little but a doer and the part of a target that it is working on. */
  closeIn(at: number, doer: Body, target: Body): void {
    const last = this.setups.at(-1);
    if (!last || last.isStudy || last.star?.figure !== doer.index || !target.isShown) return;
    const reach: Bounds = {
      min: add(doer.box.min, [-NEARBY, 0, -NEARBY]),
      max: add(doer.box.max, [NEARBY, NEARBY / 2, NEARBY]),
    };
    const { min, max } = target.box;
    const within = (point: Vec3): Vec3 =>
      vectorOf((axis) => clamp(point[axis], reach.min[axis], reach.max[axis]));
    const boxes = [
      doer.box,
      { min: within(min), max: within(max) },
      ...(last.company ?? []).map(({ box }) => box),
    ];
    // With no walk before it, the beat's own setup is the close one.
    if (at < last.at + GLIDE_SECONDS)
      Object.assign(last, { boxes: last.boxes.slice(0, 1).concat(boxes), isNear: true });
    else this.setups.push({ ...last, at, boxes, isNear: true });
  }

  /** From `at` on, fills the frame with one box. A scene that has shown nothing else opens on it. */
  study(at: number, box: Bounds, angle?: CameraWords['angle']): void {
    const setup = {
      at,
      boxes: [box],
      isStudy: true,
      isFixed: true,
      words: { ...(angle && { angle }), ...this.setups.at(-1)?.words },
    };
    this.setups =
      this.setups.length > 2 || at > OPENING_SECONDS ? [...this.setups, setup] : [{ ...setup, at: 0 }];
  }

  /** From `at` on, comes close on small things that are being worked on, with the hands and the face of any `doer`. */
  insert(at: number, things: readonly Pick<Body, 'box'>[], doer?: Body): void {
    const box = enclose(things.map((thing) => thing.box));
    if (span(box, Y) > INSERT.most && doer) return;
    const reach = Math.max(INSERT.least, span(box, Y) * 1.35);
    // Half a face is worse than a smaller view of the work.
    const head = doer?.isLiving && {
      min: doer.center,
      max: add(doer.center, [0, doer.height * crownOf(doer), 0]),
    };
    const { min, max } = enclose(head ? [box, head] : [box]);
    const z = middle(box, Z);
    const pane: Bounds = {
      min: [min[X] - 0.4, box.min[Y] - 0.2, z],
      max: [max[X] + 0.4, Math.max(max[Y] + 0.3, box.min[Y] + reach), z],
    };
    this.setups = this.setups.filter((setup, index) => index === 0 || setup.at < at - 0.3);
    this.setups.push({
      at,
      boxes: [pane],
      isStudy: true,
      isFixed: true,
      isInsert: true,
      words: this.setups.at(-1)?.words,
    });
  }

  /** Looks over the heads of any who now stand in front of the star, or of what it has to do with. */
  clearView(bodies: readonly Body[], involved: readonly (Body | undefined)[]): void {
    const setup = this.setups.at(-1);
    const star = bodies[setup?.star?.figure ?? -1];
    if (!setup || !star?.isShown) return;
    const subjects = [star, ...involved].flatMap((body) => (body?.isShown ? body : []));
    setup.isBlocked = bodies.some(
      (other) =>
        other.isShown &&
        !other.host &&
        !other.thing.way &&
        !other.isTrace &&
        !subjects.includes(other) &&
        subjects.some(({ box }) => hides(other.box, box)),
    );
  }

  /** From `at` on, shows where a thing goes, if the camera is on somebody else. */
  follow(at: number, thing: Body): void {
    const last = this.setups.at(-1);
    if (last?.star && last.star.figure !== thing.index)
      this.setups.push({ at: Math.max(at, last.at + 0.35), boxes: [...last.boxes.slice(-2), thing.box] });
  }

  /** Lets the star go, so that it is seen to leave. */
  holdBack(): void {
    const setup = this.setups.at(-1);
    if (setup) setup.star = undefined;
  }

  /** From `at` on, stays on the first part of a body's way, and lets it go out of frame. */
  seeOff(at: number, body: Body, toward: Vec3): void {
    const way = add(toward, body.freePlace.position, -1);
    const { min, max } = body.box;
    const boxes = [0, SEEN_OFF_SHARE].map((share) => ({
      min: add(min, way, share),
      max: add(max, way, share),
    }));
    this.setups.push({
      at: Math.max(at, (this.setups.at(-1)?.at ?? 0) + 0.35),
      boxes,
      isNear: true,
      isFixed: true,
      isLeft: true,
    });
  }

  see(box: Bounds): void {
    const setup = this.setups.at(-1);
    if (!setup?.isFixed) setup?.boxes.push(box);
  }

  /** Keeps what `work` moves out of the last setup: whoever comes on for the next beat is no part of it. */
  overlook(work: () => void): void {
    const boxes = this.setups.at(-1)?.boxes ?? [];
    const { length } = boxes;
    work();
    boxes.length = length;
  }

  /** The camera's words win: a move or a wide shot is one setup for the whole scene. */
  cuts(words: CameraWords = {}): Cut[] {
    const all = this.setups.flatMap(({ boxes }) => boxes);
    const isFromAbove = words.move === 'fly-over' || words.move === 'orbit' || words.angle === 'aerial';
    const whole = all.length > 0 ? withMargin(enclose(all)) : isFromAbove ? WHOLE_SET : EMPTY_STAGE;
    const elevationFor = ({ move, angle = move === 'fly-over' ? 'aerial' : 'normal' }: CameraWords): number =>
      ELEVATION[angle === 'normal' && (this.needsDepth || move === 'orbit') ? 'deep' : angle];
    if ((words.move ?? 'sway') !== 'sway' || words.framing === 'wide' || all.length === 0)
      return [{ at: 0, glide: 0, box: whole, elevation: elevationFor(words), move: words.move }];

    const setups = this.setups.filter(({ boxes }, index) => index === 0 || boxes.length > 0);
    return setups.map(
      ({ at, boxes, star, isClose, isNear, isStudy, isBlocked, isInsert, words: own }, index): Cut => {
        const { framing, move } = { ...words, ...own };
        const isTight = isStudy ?? isClose ?? isNear ?? framing === 'close-up';
        const box = isStudy ? boxes[0]! : boxes.length > 0 ? withMargin(enclose(boxes)) : whole;
        const glide = index === 0 || isClose || setups[index - 1]!.isClose ? 0 : GLIDE_SECONDS;
        return {
          at: Math.max(0, glide ? at - LEAD_SECONDS : at),
          glide,
          box:
            framing === 'wide'
              ? whole
              : between(box, whole, isTight ? 0 : this.needsStillness ? 1 : STEADINESS),
          star: framing === 'wide' || own?.move ? undefined : star,
          elevation: Math.max(
            elevationFor({ ...words, ...own }),
            isBlocked ? ELEVATION.overHeads : isInsert ? ELEVATION.deep : -90,
          ),
          move,
        };
      },
    );
  }
}
