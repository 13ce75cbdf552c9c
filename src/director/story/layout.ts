import { affords } from '../../library/affordances.ts';
import { WATERLINE } from '../../library/islands.ts';
import { add } from '../../library/modelling/placement.ts';
import { clamp, middle, span, sum, X, Y, Z } from '../block/group.ts';
import type { Body } from './body.ts';
import { CHAIR_METRES } from './sizes.ts';
import { FLOOR, freeSpot, hasFront, isVehicle, standingAt, yawAtEase } from './spots.ts';
import type { Story } from './story.ts';

/** The figures of one member, which stand together. */
export interface Party {
  bodies: Body[];
  /** The side of the stage that it must start on. */
  side?: number;
  depth?: 'background' | 'foreground';
  /** The first thing that it goes to, if going is the first that it does with anything. */
  boundFor?: Body;
  /** The first thing that it does anything else with. */
  busyWith?: Body;
  /** Whether it is eaten, taken or moved. */
  isHandled?: boolean;
}

interface Row {
  /** Its middle; 0 if left out. */
  x?: number;
  z: number;
  halfWidth: number;
  /** What is deep stands back, with its front on the row's line. */
  isSetBack: boolean;
}

const NARROWEST_GAP = 0.8;
/** One row may shrink to this before a second is started. */
const MOST_SQUEEZE = 0.78;
/** Anything taller on a worktop would hide the face behind it. */
const TALLEST_WARE = 0.85;

/** A toy person's legs stick straight out, and must go under the table. */
const LOW_CHAIR = 0.86;
const SMALLEST_FIT = 0.5;
const DOORWAY_YAW = -48;
const SWING_YAW = 55;
const FRONT: Row = { z: FLOOR.lane, halfWidth: 7, isSetBack: true };
const BACK: Row = { z: FLOOR.lane - 3, halfWidth: 8, isSetBack: false };
const COURSE: Row = { x: 1.3, z: FLOOR.lane - 1.6, halfWidth: 3.7, isSetBack: false };
const STARTING_LINE: Row = { x: -5.6, z: FLOOR.lane, halfWidth: 2.4, isSetBack: false };
const ASHORE: Row = { x: WATERLINE - 4.6, z: FLOOR.lane, halfWidth: 4.6, isSetBack: true };
const OFFSHORE: Row = { x: WATERLINE + 3.9, z: FLOOR.lane, halfWidth: 3.2, isSetBack: false };
const GRANDSTAND: Row = { x: 5, z: FLOOR.lane - 5, halfWidth: 3, isSetBack: false };
const FOREGROUND: Row = { z: FLOOR.lane + 2.4, halfWidth: 5, isSetBack: false };

const columnsOf = ({ bodies: { length } }: Party): number =>
  length < 4 ? length : Math.ceil(Math.sqrt(length));

const cellOf = ({ bodies }: Party): [width: number, depth: number] =>
  [X, Z].map(
    (axis) =>
      Math.max(...bodies.map((body) => span(body.boxAt({ ...body.place, scale: body.size }), axis))) * 1.04,
  ) as [number, number];

const widthOf = (party: Party): number => cellOf(party)[0] * columnsOf(party);

const fitOf = (parties: readonly Party[], { halfWidth }: Row): number =>
  (2 * halfWidth - NARROWEST_GAP * (parties.length - 1)) / sum(parties.map(widthOf));

/** Scenery among the cast: it neither acts nor is carried, and hides what is behind it. */
const isBulky = ({ bodies: [body], isHandled }: Party): boolean =>
  !isHandled &&
  !hasFront(body!) &&
  !body!.thing.way &&
  (body!.length > 2.8 || affords(body!.thing, 'rooted'));

/** Everyone opens turned toward the middle. A doorway is turned further, so that going through it crosses the frame. */
function openingYaw(body: Body, { side }: Party, x: number): number {
  if (affords(body.thing, 'passable')) return DOORWAY_YAW;
  if (body.thing.way) return body.figure.yaw;
  // Seen from the front, a swing hardly moves.
  if (body.thing.sockets?.seat?.bone === 'seat') return SWING_YAW;
  if (isVehicle(body)) return yawAtEase(body, side === 1 ? -1 : 1);
  if (hasFront(body)) return yawAtEase(body, x > 0.3 ? -1 : 1);
  return body.figure.yaw * (x > 1.5 && !body.thing.flat ? -1 : 1);
}

/** Stands parties side by side, as far apart as there is room for, and smaller if there is not. */
function lineUp(
  story: Story,
  parties: readonly Party[],
  { x: center = 0, z, halfWidth, isSetBack }: Row,
  widestGap: number,
): void {
  const gaps = Math.max(1, parties.length - 1);
  const narrowest = Math.min(NARROWEST_GAP, widestGap / 3, halfWidth / gaps / 2);
  const fit = Math.min(1, (2 * halfWidth - narrowest * gaps) / sum(parties.map(widthOf)));
  for (const body of parties.flatMap(({ bodies }) => bodies)) body.size *= Math.max(fit, 0.2);
  const ordered = parties.toSorted((a, b) => (a.side ?? 0) - (b.side ?? 0));
  const total = sum(ordered.map(widthOf));
  const gap = clamp((2 * halfWidth - total) / gaps, narrowest, widestGap);
  const spare = Math.max(0, 2 * halfWidth - total - gap * (ordered.length - 1));
  let left =
    center - halfWidth + (spare / 2) * (1 + (ordered.length === 1 ? (ordered[0]!.side ?? 0) * 0.85 : 0));
  let owed = 0;
  for (const [index, party] of ordered.entries()) {
    const [[width, depth], columns] = [cellOf(party), columnsOf(party)];
    const back = isSetBack && isBulky(party) ? Math.max(0, depth / 2 - 1) : 0;
    party.bodies.forEach((body, turn) => {
      const [column, rank] = [turn % columns, Math.floor(turn / columns)];
      const x = left + width * (column + 0.5 + (rank % 2) * 0.3);
      const yaw = openingYaw(body, party, x);
      const place = standingAt(story, body, [x, 0, z - back - rank * depth * 0.9], yaw);
      body.place = { ...place, position: add(place.position, [x - middle(body.boxAt(place), X), 0, 0]) };
    });
    // A ball lies near its kicker, which leaves it further to go.
    const next = ordered[index + 1]?.bodies[0];
    const shortening =
      next && next === party.busyWith && index + 2 < ordered.length ? Math.max(0, gap - NARROWEST_GAP) : 0;
    left += widthOf(party) + gap - shortening + owed;
    owed = shortening;
  }
}

/** Sets small things out on a worktop, with whoever works at it behind, and all else to its right and left. */
export function layOutAround(
  story: Story,
  worktop: Body,
  ware: readonly Party[],
  others: readonly Party[],
): void {
  const { box, center } = worktop;
  for (const body of ware.flatMap(({ bodies }) => bodies))
    body.size *= Math.min(1, (TALLEST_WARE * (body.thing.sockets?.inside ? 1.4 : 1)) / body.height);
  lineUp(
    story,
    ware,
    { x: center[X] + 0.3, z: center[Z], halfWidth: span(box, X) / 2 - 0.55, isSetBack: false },
    0.9,
  );
  for (const body of ware.flatMap(({ bodies }) => bodies)) {
    Object.assign(body, { host: worktop, bond: 'on' });
    body.place = { ...body.place, position: add(body.place.position, [0, box.max[Y], 0]) };
  }
  const [living, things] = [true, false].map((isLiving) =>
    others.filter(({ bodies }) => bodies[0]!.isLiving === isLiving),
  ) as [Party[], Party[]];
  const seats = things.filter(({ bodies }) => bodies.some(({ thing }) => thing.sockets?.seat));
  const chairs = seats.filter(({ bodies }) => bodies[0]!.thing.metres < CHAIR_METRES);
  const [couches, rest] = [
    seats.filter((party) => !chairs.includes(party)),
    things.filter((party) => !seats.includes(party)),
  ];
  // A chair is drawn up behind the first thing on the table, so that whoever sits there can reach it.
  const head = ware[0] && chairs.length === 1 ? ware[0].bodies[0]!.box.min[X] - 0.35 : center[X];
  for (const chair of chairs.flatMap(({ bodies }) => bodies)) chair.size *= LOW_CHAIR;
  lineUp(story, chairs, { x: head, z: box.min[Z] - 0.75, halfWidth: 2.6, isSetBack: false }, 0.5);
  for (const chair of chairs.flatMap(({ bodies }) => bodies)) chair.place = { ...chair.place, yaw: 12 };
  lineUp(
    story,
    living,
    {
      x: box.min[X] + (chairs.length > 0 ? -1.2 * living.length : living.length > 1 ? 2.6 : 0.5),
      z: box.min[Z] - 1.1,
      halfWidth: 4,
      isSetBack: false,
    },
    1.6,
  );
  lineUp(story, couches, { x: box.min[X] - 2.9, z: center[Z] - 0.6, halfWidth: 2.3, isSetBack: true }, 0.3);
  lineUp(story, rest, { x: box.max[X] + 2.3, z: center[Z] - 1.4, halfWidth: 2.1, isSetBack: true }, 0.3);
}

function layOutOnShore(
  story: Story,
  parties: readonly Party[],
  isAshore: (party: Party) => boolean,
  gap: number,
): void {
  const landed = parties.filter(isAshore).map((party) => ({ ...party, side: undefined }));
  const afloat = parties.filter((party) => !isAshore(party));
  const fit = Math.min(1, fitOf(landed, ASHORE), fitOf(afloat, OFFSHORE));
  for (const body of story.bodies) body.size *= Math.max(fit, SMALLEST_FIT);
  lineUp(story, landed, ASHORE, Math.min(gap, 1.6));
  lineUp(story, afloat, OFFSHORE, 1);
}

/** Gives everyone who stands by themselves a place to start from, in the order that they were named. */
export function layOut(
  story: Story,
  parties: readonly Party[],
  isAshore: (party: Party) => boolean,
  gap: number,
): void {
  if (story.shore) return layOutOnShore(story, parties, isAshore, gap);
  const isCrowded =
    sum(parties.map(widthOf)) * MOST_SQUEEZE + parties.length * NARROWEST_GAP > FRONT.halfWidth * 2;
  const near = parties.filter(({ depth }) => depth === 'foreground');
  const far = parties.filter(
    (party) => party.depth === 'background' || (isCrowded && !party.depth && isBulky(party)),
  );
  const middleRow = parties.filter((party) => !near.includes(party) && !far.includes(party));
  // Everything shrinks alike, so that a pig still fits in its house.
  const fit = Math.min(1, fitOf(far, BACK), fitOf(middleRow, FRONT));
  for (const body of story.bodies) body.size *= Math.max(fit, SMALLEST_FIT);
  // Those who are bound for the same place start together, well short of it.
  const racers = middleRow.filter(({ boundFor }) => boundFor);
  const living = middleRow.filter((party) => party.bodies[0]!.isLiving || racers.includes(party));
  const starters = racers.length > 1 ? racers : living;
  const isBoundForFar = far.some(({ bodies }) => bodies.includes(racers[0]?.boundFor as Body));
  const hasTerrain = parties.some(({ bodies }) => bodies[0]!.thing.way);
  const travels = !hasTerrain && starters.length < 3 && (racers.length > 1 || isBoundForFar);
  if (travels) {
    const course = [...middleRow.filter((party) => !living.includes(party)), ...far];
    const squeeze = clamp(fitOf(course, COURSE), MOST_SQUEEZE, 1);
    for (const body of story.bodies) body.size *= squeeze;
    lineUp(story, course, COURSE, gap);
    lineUp(story, starters, STARTING_LINE, 0.3);
    lineUp(
      story,
      living.filter((party) => !starters.includes(party)),
      GRANDSTAND,
      0.3,
    );
  } else {
    lineUp(story, far, BACK, 2.4);
    lineUp(story, middleRow, FRONT, gap);
  }
  lineUp(story, near, FOREGROUND, gap);
  for (const party of travels ? [] : middleRow) standBy(story, party, far);
}

/** Moves one whose first business is with something in the back row to just before it. */
function standBy(story: Story, { bodies: [body, ...others], busyWith }: Party, far: readonly Party[]): void {
  if (!busyWith || others.length > 0 || !far.some(({ bodies }) => bodies.includes(busyWith))) return;
  const { box } = busyWith;
  body!.place = freeSpot(
    story,
    body!,
    standingAt(story, body!, [box.min[X] - 0.2, 0, box.max[Z] + body!.length * 0.45], yawAtEase(body!, 1)),
  );
}
