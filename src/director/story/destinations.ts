import { affords } from '../../library/affordances.ts';
import { boundsOf } from '../../library/measure.ts';
import { add, RADIANS_PER_DEGREE } from '../../library/modelling/placement.ts';
import type { Place } from '../../screenplay/cues.ts';
import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Where } from '../../screenplay/terms.ts';
import { clamp, middle, span, X, Y, Z } from '../block/group.ts';
import { isA } from '../cast/scene.ts';
import type { Body } from './body.ts';
import {
  above,
  along,
  beside,
  FLOOR,
  freeSpot,
  GAP,
  hovers,
  inDepth,
  isVehicle,
  rangeOf,
  roomySide,
  sideOf,
  solidsFor,
  standingAt,
  under,
  upon,
  yawAtEase,
  type Side,
} from './spots.ts';
import type { Story } from './story.ts';
import { doorwayOf, type Manner } from './travel.ts';
import { acrossWaterline, isAfloat, SUBMERGED } from './waterline.ts';

/** Where a path ends, and how it gets there. */
export interface Destination extends Pick<Manner, 'via' | 'ends' | 'ignores'> {
  place: Place;
}

const TRIP = { aimless: 6.5, across: 10, height: 3.6 };

/** How far to the side whoever leaves goes. */
const WINGS = FLOOR.right + 2.2;

const LEAST_EXIT = 3;
/** Anything longer is more than a heap. */
const HEAP_METRES = 3;
/** Any larger plant hides whoever goes into it. */
const UNDERGROWTH_METRES = 1.2;
/** The share of its height by which somebody sinks into a heap. */
const SUNK = 0.45;

/** Whether what goes into it is no longer seen. */
export const isEnclosed = (host: Body): boolean =>
  !affords(host.thing, 'liquid') &&
  (!host.thing.sockets?.inside || (isA(host.actor, 'building') && host.thing.metres > 2.5));

/** Whether somebody who goes into it can be wholly inside. */
export const hasRooms = ({ actor, thing }: Body): boolean =>
  isA(actor, 'building', 'vehicle', 'furniture') ||
  thing.natural === 'float' ||
  thing.metres > HEAP_METRES ||
  affords(thing, 'slotted') ||
  affords(thing, 'writable');

function inside(story: Story, body: Body, host: Body): Destination {
  if (!isEnclosed(host)) {
    const [place, support] = upon(story, body, host, 'in');
    return { place, ends: ['in', support], ignores: host };
  }
  if (!body.isLiving && affords(host.thing, 'upright')) return against(story, body, 'onto', host, false);
  // In the middle of a rug is on it.
  if (host.thing.sockets?.top && host.height < body.height * 0.25)
    return against(story, body, 'onto', host, false);
  const isUndergrowth = body.isLiving && isA(host.actor, 'plant') && host.thing.metres > UNDERGROWTH_METRES;
  if (!hasRooms(host) && !isUndergrowth) {
    // A haystack or a plate of spaghetti has no door: one sinks into it, and is still seen.
    const y = Math.max(host.box.min[Y], host.box.max[Y] - body.height * SUNK);
    const place = {
      position: [host.center[X], y, host.center[Z]] as const,
      yaw: yawAtEase(body, 1),
      scale: body.size,
    };
    return { place, ends: ['in', host], ignores: host };
  }
  const position = host.height > body.height ? doorwayOf(host) : host.center;
  return { place: { position, yaw: body.yaw, scale: 0 }, ends: ['in', host], ignores: host };
}

function circling(center: Vec3, radii: readonly [number, number], body: Body): Vec3[] {
  const [x, y, z] = body.freePlace.position;
  const start = Math.atan2((x - center[X]) / radii[0], (z - center[Z]) / radii[1]);
  return Array.from({ length: 7 }, (_, step) => {
    const angle = start + ((step + 1) * Math.PI) / 4;
    return [center[X] + Math.sin(angle) * radii[0], y, center[Z] + Math.cos(angle) * radii[1]];
  });
}

function against(story: Story, body: Body, where: Where, anchor: Body, isFlying: boolean): Destination {
  const { box } = anchor.base;
  anchor.base.isVisited = true;
  const near = sideOf(body.center, anchor.center);
  const at = (side: Side, gap = GAP): Place =>
    freeSpot(story, body, beside(story, body, anchor, side, gap, isFlying));
  const beyond = (): Place => ({ ...at(-near as Side, 0.8), yaw: yawAtEase(body, -near as Side) });
  const y = body.freePlace.position[Y];
  switch (where) {
    case 'onto':
    case 'up': {
      const [place, support] = upon(story, body, anchor, 'on');
      return { place, ends: ['on', support], ignores: anchor.base };
    }
    case 'into':
      return inside(story, body, anchor);
    case 'under':
      return { place: under(story, body, anchor), ignores: anchor };
    case 'above':
      return { place: above(body, anchor) };
    case 'behind':
    case 'front':
      return { place: freeSpot(story, body, inDepth(story, body, anchor, where === 'front' ? 1 : -1)) };
    case 'left':
    case 'right':
      return { place: at(where === 'left' ? -1 : 1, 0.5) };
    case 'over':
    case 'across':
      if (isFlying) {
        const { position, ...rest } = beyond();
        const height = Math.max(y, box.max[Y] + 0.7);
        return {
          place: { ...rest, position: [position[X] - near * 1.5, height, middle(box, Z)] },
          via: [[middle(box, X), height + 0.3, middle(box, Z)]],
        };
      }
      return {
        place: beyond(),
        via: [[middle(box, X), box.max[Y] + 0.5, middle(box, Z)]],
        ignores: anchor.base,
      };
    case 'through': {
      if (!affords(anchor.thing, 'passable'))
        return { place: beyond(), via: [[middle(box, X), y, middle(box, Z)]], ignores: anchor.base };
      // A doorway is gone through along its own depth.
      const heading = anchor.yaw * RADIANS_PER_DEGREE;
      const toward = Math.sin(heading) * near > 0 ? 1 : -1;
      const onAxis = (distance: number): Vec3 => [
        middle(box, X) + Math.sin(heading) * distance * toward,
        y,
        middle(box, Z) + Math.cos(heading) * distance * toward,
      ];
      const reach = body.length * 0.45 + span(boundsOf(anchor.thing), Z) * anchor.scale * 0.5;
      const x = (near < 0 ? box.max : box.min)[X] - near * body.length * 0.55;
      const place = standingAt(story, body, [x, 0, middle(box, Z)], yawAtEase(body, -near as Side), isFlying);
      return {
        place: freeSpot(story, body, place),
        via: [onAxis(reach), onAxis(-reach * 0.7)],
        ignores: anchor,
      };
    }
    case 'past':
    case 'down':
      return { place: beyond() };
    case 'round': {
      const margin = body.length * 0.4 + 0.3;
      story.coverage.needsDepth = true;
      const via = circling(anchor.center, [span(box, X) * 0.65 + margin, span(box, Z) * 0.65 + margin], body);
      return { place: at(near), via, ignores: anchor.base };
    }
    case 'away':
    case 'off':
    case 'out of':
      return acrossStage(story, body, 'away', isFlying, near);
    default:
      return { place: at(near) };
  }
}

function acrossStage(
  story: Story,
  body: Body,
  where: Where | undefined,
  isFlying: boolean,
  side: Side,
): Destination {
  const here = body.freePlace.position;
  const to = (point: Vec3, toward: Side): Destination => ({
    place: freeSpot(story, body, standingAt(story, body, point, yawAtEase(body, toward), isFlying)),
  });
  // A flock spreads out.
  const { phase } = body.figure;
  const scatter: Vec3 =
    body.actor.count > 1
      ? [Math.cos(phase * 40) * 3 - side * 1.5, Math.sin(phase * 71) * 1.3, Math.sin(phase * 23) * 1.5]
      : [0, 0, 0];
  const aloftAt = (position: Vec3): Destination => ({
    place: { position: add(position, scatter), yaw: yawAtEase(body, side), scale: body.size, aloft: true },
  });
  const isAtSea = story.hasWater;
  switch (where) {
    case 'left':
    case 'right': {
      const toward = where === 'left' ? -1 : 1;
      return to(along(story, body, toward, TRIP.across), toward);
    }
    case 'up':
    case 'above':
      return aloftAt(add(here, [side * 0.6, here[Y] > 2 ? TRIP.height / 3 : TRIP.height, 0]));
    case 'down':
    case 'onto':
      if (isAtSea && here[Y] < 0) return aloftAt([here[X], -body.height * SUBMERGED, here[Z]]);
      return {
        place: freeSpot(
          story,
          body,
          standingAt(story, body, along(story, body, side, 1.5), yawAtEase(body, side), false),
        ),
      };
    case 'into':
      if (isAtSea && (isAfloat(body) || hovers(story, body)))
        return aloftAt([
          story.shore ? acrossWaterline(body, 'water')[X] : here[X] + side,
          -body.height * SUBMERGED,
          here[Z],
        ]);
      if (!story.shore) return to(along(story, body, side, isAtSea ? 2 : 4), side);
      return {
        place: freeSpot(
          story,
          body,
          standingAt(story, body, acrossWaterline(body, 'water'), yawAtEase(body, 1), false),
        ),
      };
    case 'to':
      return story.shore
        ? to(acrossWaterline(body, 'land'), 1)
        : to(along(story, body, side, TRIP.across), side);
    case 'away':
    case 'off':
    case 'out of': {
      const x = clamp(here[X] + side * TRIP.across, ...rangeOf(story, body, WINGS));
      const far: Vec3 = [x, here[Y] + 3, Math.max(FLOOR.back + 1, here[Z] - 1.5)];
      return isFlying ? aloftAt(far) : to(isAtSea ? [x, 0, here[Z]] : far, side);
    }
    case 'behind':
      return to([here[X] + side * 1.5, 0, FLOOR.back + 1], side);
    case 'toward us':
    case 'front':
      return {
        place: { ...to([here[X] * 0.5, 0, FLOOR.front - 0.6], side).place, yaw: yawAtEase(body, side) * 0.3 },
      };
    case 'back':
      if (body.cameFrom) return to(body.cameFrom, sideOf(body.cameFrom, here));
      return to(along(story, body, body.yaw > 0 ? -1 : 1, 3.5), body.yaw > 0 ? 1 : -1);
    case 'round':
      return { ...to(here, side), via: circling([here[X] + side * 2.4, 0, here[Z]], [2.4, 1.7], body) };
    default:
      return to(along(story, body, side, where ? TRIP.across : TRIP.aimless), side);
  }
}

/** The side with nothing in the way, if there is just one and it is not too near; else the roomier. */
function clearSide(story: Story, body: Body): Side {
  if (story.shore && !body.place.aloft === !isAfloat(body)) return isAfloat(body) ? 1 : -1;
  // Nothing on wheels turns round to leave.
  if (isVehicle(body)) return body.yaw < 0 ? -1 : 1;
  const taken = new Set(solidsFor(story, body).map(({ center }) => sideOf(center, body.center)));
  const [other] = taken;
  return taken.size === 1 && WINGS + other! * body.center[X] > LEAST_EXIT
    ? (-other! as Side)
    : roomySide(body);
}

/** Where a path leads a body: against an anchor or, with none, across the stage toward `side`. */
export function destinationOf(
  story: Story,
  body: Body,
  where: Where | undefined,
  anchor: Body | undefined,
  isFlying = hovers(story, body),
  side = where === 'away' ? clearSide(story, body) : roomySide(body),
): Destination {
  return anchor?.isShown && !anchor.restsOn(body)
    ? against(story, body, where ?? 'to', anchor, isFlying)
    : acrossStage(story, body, where, isFlying, side);
}

/** Whether a body must lie down to be under something. */
export const isLowOver = (shelter: Body, body: Body): boolean =>
  body.isLiving &&
  shelter.headroom < body.height &&
  (shelter.thing.category === 'furniture' || shelter.thing.plan === 'wheeled');
