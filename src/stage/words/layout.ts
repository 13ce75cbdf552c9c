import { EM, type Drawing, type Notice } from '../../library/words/notice.ts';
import { clamp } from '../maths.ts';
import type { Rect } from './placard.ts';

// Everything here is in pixels.

export interface Point {
  x: number;
  y: number;
}

/** A drawing at a size. */
export interface Fit {
  drawing: Drawing;
  scale: number;
  width: number;
  height: number;
}

export interface Layout extends Fit {
  /** Its middle, at even steps through the line. */
  track: Point[];
  /** What its tail points at, from its middle. */
  aim?: Point;
}

/** The cast at one moment. */
export interface Glance {
  faces: Rect[];
  bodies: Rect[];
  speaker?: Rect;
}

/** What each of these costs a place, against one for each short side of the frame that it is from the best. */
const COST = { face: 400, body: 0.7, confusion: 2.5, shrinking: 6, reshaping: 0.08 };
const SEARCH_STEPS = 8;
/** A bubble holds still while its speaker strays no further than this many ems, and then follows. */
const SLACK = 1.5;
/** Between a head and its bubble, in ems: room for the tail. */
const GAP = 1.2;

/** Each of a notice's drawings, as large as it may be in the room, and the largest first. */
export function fitsOf({ drawings, scale: share, maxHeight }: Notice, room: Rect, side: number): Fit[] {
  return drawings
    .map((drawing) => {
      const { width, height } = drawing;
      const scale = Math.min(share * side, room.width / width, (room.height * maxHeight) / height);
      return { drawing, scale, width: width * scale, height: height * scale };
    })
    .sort((a, b) => b.scale - a.scale);
}

const middleOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

const overlap = (middle: number, length: number, start: number, span: number): number =>
  Math.max(0, Math.min(middle + length / 2, start + span) - Math.max(middle - length / 2, start));

/** The shares of the rects that it hides, added up. */
function hidden({ width, height }: Fit, { x, y }: Point, rects: Rect[]): number {
  let total = 0;
  for (const rect of rects) {
    const area = overlap(x, width, rect.x, rect.width) * overlap(y, height, rect.y, rect.height);
    if (area > 0) total += 0.02 + area / (rect.width * rect.height);
  }
  return total;
}

/** Whether another face is nearer to it than its speaker's, so that the words would be taken for that one's. */
function isMisleading(at: Point, { faces, speaker }: Glance): boolean {
  const distanceTo = (face: Rect): number => Math.hypot(at.x - middleOf(face).x, at.y - middleOf(face).y);
  return speaker !== undefined && faces.some((face) => distanceTo(face) < distanceTo(speaker) * 0.8);
}

/** The place that hides no face, hides least else, and is nearest to over the speaker or, with none, to `home`. */
export function findLayout(fits: Fit[], glances: Glance[], room: Rect, home: Point, side: number): Layout {
  const speakers = glances.flatMap(({ speaker }) => speaker ?? []);
  const head = speakers[speakers.length >> 1];
  const em = fits[0]!.scale * EM;
  const beyondSlack = (stray: number): number => stray - clamp(stray, -SLACK * em, SLACK * em);
  const drifts = glances.map(({ speaker }) =>
    speaker && head
      ? { x: beyondSlack(speaker.x - head.x), y: beyondSlack(speaker.y - head.y) }
      : { x: 0, y: 0 },
  );
  const smaller = fits.map((fit) => ({
    ...fit,
    scale: fit.scale * 0.75,
    width: fit.width * 0.75,
    height: fit.height * 0.75,
  }));
  let best!: Layout;
  let lowest = Infinity;
  [...fits, ...smaller].forEach((fit, rank) => {
    const { width, height } = fit;
    const ideal = head ? { x: middleOf(head).x, y: head.y - GAP * em - height / 2 } : home;
    const handicap =
      COST.shrinking * (1 - fit.scale / fits[0]!.scale) + COST.reshaping * (rank % fits.length);
    const withTail = { ...fit, width: width + em, height: height + em };
    for (let across = -SEARCH_STEPS; across <= SEARCH_STEPS && handicap < lowest; across++) {
      for (let down = -SEARCH_STEPS; down <= SEARCH_STEPS; down++) {
        const [x, y] = [(across * room.width) / 14, (down * room.height) / 11];
        const track = drifts.map((drift) => ({
          x: clamp(ideal.x + x + drift.x, room.x + width / 2, room.x + room.width - width / 2),
          y: clamp(ideal.y + y + drift.y, room.y + height / 2, room.y + room.height - height / 2),
        }));
        const cost = track.reduce((sum, at, index) => {
          const { faces, bodies } = glances[index]!;
          const astray = Math.hypot(at.x - ideal.x - drifts[index]!.x, at.y - ideal.y - drifts[index]!.y);
          const hiding = COST.face * hidden(withTail, at, faces) + COST.body * hidden(fit, at, bodies);
          const confusion = isMisleading(at, glances[index]!) ? COST.confusion : 0;
          return sum + (astray / side + hiding + confusion) / track.length;
        }, handicap);
        if (cost < lowest) [lowest, best] = [cost, { ...fit, track }];
      }
    }
  });
  if (!head) return best;
  const [from, to] = [best.track[glances.findIndex(({ speaker }) => speaker === head)]!, middleOf(head)];
  return { ...best, aim: { x: to.x - from.x, y: to.y - from.y } };
}
