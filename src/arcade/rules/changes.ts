import type { Cell } from './grid.ts';
import { PLAYER_ROW } from './grid.ts';
import type { Enemy, Entity, Field, Pickup, Player } from './state.ts';
import { isPickup, playersOf } from './state.ts';

type PlayerChange = 'fell' | 'wounded' | 'shielded' | 'went-left' | 'went-right';

/** Something that happened in a tick, whichever engine ran it. */
export type Change = Cell &
  (
    | { type: PlayerChange; seat: number }
    | { type: 'destroyed' | 'damaged'; enemy: Enemy }
    | { type: 'collected'; pickup: Pickup }
    | { type: 'player-fired' | 'enemy-fired' | 'crumbled' }
  );

const twinOf = <Kind extends Entity>({ id }: Entity, others: Kind[]) =>
  others.find((other) => other.id === id);

function changeOfPlayer(before: Player, after: Player): PlayerChange | undefined {
  if (after.hp < before.hp) return after.hp === 0 ? 'fell' : 'wounded';
  if (after.grace > before.grace) return 'shielded';
  if (after.x !== before.x) return after.x < before.x ? 'went-left' : 'went-right';
}

export function changesBetween(before: Field, after: Field): Change[] {
  const changes: Change[] = [];
  playersOf(after).forEach((player, seat) => {
    const type = changeOfPlayer(playersOf(before)[seat]!, player);
    if (type) changes.push({ type, seat, x: player.x, y: player.y });
  });
  for (const enemy of before.enemies) {
    const hp = twinOf(enemy, after.enemies)?.hp ?? 0;
    if (hp < enemy.hp) changes.push({ type: hp ? 'damaged' : 'destroyed', enemy, x: enemy.x, y: enemy.y });
  }
  for (const effect of before.effects) {
    const { type, x, y } = effect;
    const taken = y === PLAYER_ROW && !twinOf(effect, after.effects);
    if (isPickup(type) && taken) changes.push({ type: 'collected', pickup: type, x, y });
  }
  for (const obstacle of before.obstacles) {
    if (!twinOf(obstacle, after.obstacles)) changes.push({ type: 'crumbled', x: obstacle.x, y: obstacle.y });
  }
  for (const bullet of after.bullets) {
    if (!twinOf(bullet, before.bullets))
      changes.push({ type: `${bullet.owner}-fired`, x: bullet.x, y: bullet.y });
  }
  return changes;
}
