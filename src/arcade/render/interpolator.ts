import type { Body } from '../rules/bodies.ts';
import { bodiesOf } from '../rules/bodies.ts';
import type { Cell } from '../rules/grid.ts';
import { ROWS, TICK_MS, clamp } from '../rules/grid.ts';
import type { State } from '../rules/state.ts';
import { isEnemy, isPickup } from '../rules/state.ts';

/** A body as it is drawn between two ticks: x and y have fractions. */
export interface Pose extends Cell {
  body: Body;
  /** Milliseconds since it appeared. */
  age: number;
  /** Cells a tick, to the right. */
  drift: number;
}

interface Glide {
  body: Body;
  from: Cell;
  start: number;
  duration: number;
  born: number;
}

/** A glide outlasts its tick a little, so that an answer one frame late causes no stall. */
const OVERLAP = 1.15;

/** What moves on every other tick, or more seldom, glides for two. */
function ticksToGlide({ kind }: Body, { rules }: State) {
  return isEnemy(kind) || isPickup(kind) || (kind === 'shot' && rules.shots === 'slow') ? 2 : 1;
}

/** A new bullet leaves its gun; anything else appears in place. */
function birthplace({ kind, x, y }: Body): Cell {
  return { x, y: kind === 'shot' ? y + 0.6 : kind === 'bolt' || kind === 'lance' ? y - 0.6 : y };
}

function poseAt({ body, from, start, duration, born }: Glide, now: number): Pose {
  const share = clamp((now - start) / duration, 0, 1);
  const x = from.x + (body.x - from.x) * share;
  const y = from.y + (body.y - from.y) * share;
  return { body, x, y, age: now - born, drift: share < 1 ? ((body.x - from.x) * TICK_MS) / duration : 0 };
}

/**
 * Makes the frames between ticks. Each body is followed by its id along its own motion, and is drawn only while
 * the latest state holds it, so nothing fades across from another body or lingers after its death.
 */
export class Interpolator {
  private glides = new Map<number, Glide>();

  push(state: State, now: number, tickMs = TICK_MS): void {
    const glideOf = (body: Body): Glide => {
      const last = this.glides.get(body.id);
      const fresh = { body, start: now, duration: ticksToGlide(body, state) * tickMs * OVERLAP };
      if (!last) return { ...fresh, from: birthplace(body), born: now };
      if (last.body.x === body.x && last.body.y === body.y) return { ...last, body };
      const wrapped = Math.abs(body.y - last.body.y) > 1;
      return { ...fresh, from: wrapped ? { x: body.x, y: ROWS } : poseAt(last, now), born: last.born };
    };
    this.glides = new Map(bodiesOf(state).map((body) => [body.id, glideOf(body)]));
  }

  posesAt(now: number): Pose[] {
    return [...this.glides.values()].map((glide) => poseAt(glide, now));
  }
}
