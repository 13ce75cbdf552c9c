import type { Body } from './bodies.ts';
import { isEnemy, isPickup } from './state.ts';

/** Whether `mover` runs into `target`, where both stand at the start of a tick. */
function strikes(mover: Body, target: Body): boolean {
  const across = Math.abs(target.x - mover.x);
  const above = target.y - mover.y;
  if (across > 1) return false;
  if (isPickup(mover.kind)) return target.kind === 'player' && above === 0;
  if (mover.kind === 'bolt' || mover.kind === 'lance') {
    // Reaching one row ahead keeps a rising bullet and a falling enemy from swapping cells unharmed.
    const inReach = (above === 0 || above === 1) && (across === 0 || target.kind === 'boss');
    return inReach && (isEnemy(target.kind) || target.kind === 'obstacle');
  }
  const hostile = mover.kind === 'shot' || (isEnemy(mover.kind) && mover.kind !== 'boss');
  return hostile && across === 0 && above === 0 && (target.kind === 'player' || target.kind === 'obstacle');
}

/** The bodies that this one strikes or is struck by. */
export const contactsOf = (body: Body, bodies: Body[]): Body[] =>
  bodies.filter((other) => strikes(body, other) || strikes(other, body));
