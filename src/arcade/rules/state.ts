import type { Cell } from './grid.ts';
import type { RuleSet } from './rule-set.ts';

export const ACTIONS = ['NONE', 'MOVE_LEFT', 'MOVE_RIGHT', 'FIRE'] as const;
export const DIRECTIONS = [-1, 0, 1] as const;
export const ENEMY_TYPES = ['basic', 'armoured', 'gunner', 'diver', 'carrier', 'boss'] as const;
export const POWERS = ['none', 'spread', 'rapid', 'pierce', 'shield'] as const;
export const PICKUPS = ['spread', 'rapid', 'pierce', 'shield', 'heart'] as const;
/** Effects that mark where something was hurt or destroyed. They last one tick, and bear its id. */
export const BLASTS = ['spark', 'explosion'] as const;

export const MAX_PLAYER_HP = 5;
export const MAX_HP = 99;
export const MAX_COOLDOWN = 2;
export const GRACE_TICKS = 8;
/** A full screen. */
export const MAX_OF = { enemies: 24, bullets: 32, obstacles: 8, pickups: 6 } as const;

export type Action = (typeof ACTIONS)[number];
export type Direction = (typeof DIRECTIONS)[number];
export type EnemyType = (typeof ENEMY_TYPES)[number];
export type Power = (typeof POWERS)[number];
export type Pickup = (typeof PICKUPS)[number];

export interface Player extends Cell {
  hp: number;
  /** Lasts until the player is next hit. */
  power: Power;
  /** Ticks until the gun can fire. */
  cooldown: number;
  /** Ticks of safety left after a hit. */
  grace: number;
}

export interface Entity extends Cell {
  id: number;
}

export interface Enemy extends Entity {
  type: EnemyType;
  hp: number;
  dir: Direction;
}

export interface Bullet extends Entity {
  owner: 'player' | 'enemy';
  dir: Direction;
  pierce?: boolean;
}

export interface Obstacle extends Entity {
  hp: number;
}

export interface Effect extends Entity {
  type: Pickup | (typeof BLASTS)[number];
}

/** The part of the state that an engine decides. */
export interface Field {
  tick: number;
  player: Player;
  player2?: Player;
  enemies: Enemy[];
  bullets: Bullet[];
  obstacles: Obstacle[];
  effects: Effect[];
}

export interface State extends Field {
  rules: RuleSet;
  wave: number;
  score: number;
  /** Ticks until the next wave arrives; 0 while one is on. */
  lull: number;
  /** No entity has had this id, or a higher one. */
  next_id: number;
  rng_seed: number;
}

export const playersOf = ({ player, player2 }: Field): Player[] => (player2 ? [player, player2] : [player]);

export const isOver = (field: Field): boolean => playersOf(field).every(({ hp }) => hp === 0);

export const isPickup = (type: string): type is Pickup => PICKUPS.includes(type as Pickup);

export const isEnemy = (type: string): type is EnemyType => ENEMY_TYPES.includes(type as EnemyType);
