import type { Action, Player } from '../../rules/state.ts';

/** A direction repeats only once it has been held this long, so that a tap is exactly one cell. */
const REPEAT_MS = 170;
/** Taps wait their turn, but a masher cannot queue up more than a second of play. */
const MOST_TAPS = 10;

/** One player's keys, fingers and buttons, folded into one action a tick. */
export class Pad {
  /** The column that a finger or the mouse is dragging the player to. */
  target?: number;
  private readonly held = new Map<string, { action: Action; since: number }>();
  private taps: Action[] = [];
  private firedLast = false;

  /** `source` names the key or finger. Pressing it again while it is held does nothing. */
  press(source: string, action: Action, now = performance.now()): void {
    if (this.held.has(source)) return;
    this.held.set(source, { action, since: now });
    if (this.taps.length < MOST_TAPS) this.taps.push(action);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  clear(): void {
    this.held.clear();
    this.taps = [];
    this.target = undefined;
  }

  /** What the player is asking for at this instant, for feedback that cannot wait for a tick. */
  get intent(): Action {
    return this.taps.at(-1) ?? [...this.held.values()].at(-1)?.action ?? 'NONE';
  }

  take(player: Player, now = performance.now()): Action {
    const action = this.choose(player, now);
    this.firedLast = action === 'FIRE';
    return action;
  }

  private choose({ x, cooldown }: Player, now: number): Action {
    // A tap on fire waits until the gun is ready, and lets moves go ahead of it.
    const next = this.taps.findIndex((action) => action !== 'FIRE' || cooldown === 0);
    if (next >= 0) return this.taps.splice(next, 1)[0]!;

    const held = [...this.held.values()];
    const steering = held.findLast(({ action }) => action !== 'FIRE');
    const dragged =
      this.target === undefined || this.target === x ? 'NONE' : this.target < x ? 'MOVE_LEFT' : 'MOVE_RIGHT';
    const move = steering && now - steering.since >= REPEAT_MS ? steering.action : dragged;
    const fires = cooldown === 0 && held.some(({ action }) => action === 'FIRE');
    return fires && (move === 'NONE' || !this.firedLast) ? 'FIRE' : move;
  }
}
