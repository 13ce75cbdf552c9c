import { ACTING_AREA } from '../../screenplay/limits.ts';
import { wrap } from '../../screenplay/timing.ts';
import { isLiving } from '../cast/scene.ts';
import { isHybrid } from '../cast/showpiece.ts';
import { longestSide, reachOf, span, sum, X, Z, type Group, type Piece } from './group.ts';
import { boxOf, ownBox } from './room.ts';

/** In the figure's own longest sides a second. */
const [STROLL, HURRY] = [0.6, 1.1];
/** A circuit is this much wider than deep, so that runners are mostly seen from the side. */
const STRETCH = 1.6;
/** How far short of the front a column starts, in laps, so that a clip opens on faces and not on backs. */
const RUN_UP = 0.1;
/** A lone figure with a face paces to and fro, so that it never shows its back. Its track is this deep for its width. */
const PACING = { depth: 0.11, lapInRadii: 4.3, runUp: 0.06 };
/** A hybrid turns more than it travels, so that each of its parts is seen from its best side. */
const PARADE = { width: 0.5, depth: 0.16, start: 0.12 };

const sizeAlong = (piece: Piece, axis: 0 | 2): number => 2 * reachOf(ownBox(piece), axis) * piece.scale;

/** A flat thing, such as a cut-out of an apple, goes sideways with its face to the camera. */
const isFlat = (piece: Piece): boolean =>
  piece.actor.thing.plan === 'prop' && sizeAlong(piece, Z) < sizeAlong(piece, X) * 0.3;

interface Circuit {
  seconds: number;
  hurries: boolean;
  /** Whether the camera goes with the runners, which lets them range wider without shrinking in the frame. */
  followed: boolean;
  /** What it goes round. */
  hub?: Group;
}

/** Each troop in ranks of up to `lanes` abreast. */
const ranksOf = (troops: readonly Group[], lanes: number): Group[] =>
  troops.flatMap((troop) =>
    Array.from({ length: Math.ceil(troop.length / lanes) }, (_, rank) =>
      troop.slice(rank * lanes, (rank + 1) * lanes),
    ),
  );

function pace(walker: Piece, { seconds, hurries, followed }: Circuit): Group {
  const size = longestSide(ownBox(walker)) * walker.scale;
  const distance = size * (hurries ? HURRY : STROLL) * seconds;
  const radius = Math.min(distance / PACING.lapInRadii, size * (followed ? 1.1 : 0.7));
  const laps = Math.max(1, Math.floor(distance / (radius * PACING.lapInRadii) + 0.3));
  walker.yaw = 0;
  if (isHybrid(walker.actor.variant)) {
    walker.path = {
      kind: 'pace',
      radii: [size * PARADE.width, size * PARADE.depth],
      laps: 1,
      offset: PARADE.start,
    };
    return [walker];
  }
  walker.path = { kind: 'pace', radii: [radius, radius * PACING.depth], laps, offset: 1 - PACING.runUp };
  return [walker];
}

/** Sets troops on one circuit round the origin, the first in the lead. */
export function runCircuit(troops: readonly Group[], { seconds, hurries, followed, hub }: Circuit): Group {
  const runners = troops.flat();
  if (runners.length === 0) return runners;
  const isSolo =
    runners.length === 1 && !hub && [runners[0]!, ...runners[0]!.loads].some(({ actor }) => isLiving(actor));
  if (isSolo && !isFlat(runners[0]!)) return pace(runners[0]!, { seconds, hurries, followed });
  const lapOf = (radius: number): number => Math.PI * radius * (1 + STRETCH);
  // A couple or a family walks side by side.
  const isParty = troops.some((troop) => troop.length === 2 || troop[0]!.actor !== troop.at(-1)!.actor);
  const ranks = ranksOf(troops, Math.max(isParty ? 2 : 1, Math.ceil(Math.sqrt(runners.length / 4))));
  const lengths = ranks.map(
    (rank) => Math.max(...rank.map((piece) => Math.hypot(sizeAlong(piece, X), sizeAlong(piece, Z)))) * 1.22,
  );
  const [column, longest] = [sum(lengths), Math.max(...lengths)];
  const size = Math.max(...runners.map((piece) => longestSide(ownBox(piece)) * piece.scale));
  const distance = size * (hurries ? HURRY : STROLL) * seconds;
  const hubBox = hub && boxOf(hub);
  const radius = Math.max(
    // A short column leaves most of the ring empty, so that it is plain who leads.
    column / lapOf(runners.length > 8 ? 0.85 : 0.4),
    // A tighter bend would bring neighbours corner to corner.
    ranks.length > 2 ? longest * 0.8 : 0,
    Math.min(distance / lapOf(1), size * (followed ? 0.7 : 0.45)),
    hubBox ? Math.hypot(span(hubBox, X) / STRETCH, span(hubBox, Z)) / 2 + longest / 2 : 0,
  );
  // On the tightest bend, a runner's ends swing out toward the next lane.
  const swing = (longest ** 2 * STRETCH) / (8 * radius);
  const laneWidth =
    Math.max(...runners.map((piece) => sizeAlong(piece, isFlat(piece) ? Z : X))) * 1.1 +
    Math.max(swing, longest * 0.2);
  const laps = Math.max(1, Math.floor(distance / lapOf(radius) + 0.3));
  let ahead = column / 2;
  ranks.forEach((rank, index) => {
    const offset = wrap((ahead - lengths[index]! / 2) / lapOf(radius) - RUN_UP);
    ahead -= lengths[index]!;
    rank.forEach((piece, lane) => {
      const out = lane * laneWidth;
      piece.yaw = isFlat(piece) ? -90 : 0;
      piece.path = { kind: 'circuit', radii: [radius * STRETCH + out, radius + out], laps, offset };
    });
  });
  return runners;
}

/** Sends cars across the stage, in lanes, spaced so that some are always in the middle of it. */
export function crossStage(cars: Group): Group {
  if (cars.length === 0) return cars;
  const lanes = Math.min(cars.length, Math.max(3, Math.ceil(Math.sqrt(cars.length))));
  const perLane = Math.ceil(cars.length / lanes);
  const length = Math.max(...cars.map((car) => sizeAlong(car, Z)));
  const laneWidth = Math.max(...cars.map((car) => sizeAlong(car, X))) * 1.15;
  const travel = Math.max(ACTING_AREA.halfWidth * 2 - length, perLane * length * 1.3);
  cars.forEach((car, index) => {
    const lane = index % lanes;
    const offset = wrap(0.45 + ((lane - (lanes - 1) / 2) * 0.27 + Math.floor(index / lanes)) / perLane);
    car.action = 'drive';
    car.yaw = 0;
    car.position = [0, car.position[1], lane * laneWidth];
    car.path = { kind: 'cross', travel: [travel, 0, 0], laps: cars.length > 1 ? 2 : 1, offset };
  });
  return cars;
}
