import { range } from './grid.ts';
import type { RuleSet } from './rule-set.ts';
import type { Action, Bullet, Direction, Entity, Field, Player } from './state.ts';
import { DIRECTIONS, ENEMY_TYPES, GRACE_TICKS, MAX_COOLDOWN, PICKUPS, POWERS } from './state.ts';
import { isPickup, playersOf } from './state.ts';

/** The player's bullet, its piercing form, and the enemy's. */
export const BULLET_KINDS = ['bolt', 'lance', 'shot'] as const;
export const KINDS = ['player', 'obstacle', ...BULLET_KINDS, ...ENEMY_TYPES, ...PICKUPS] as const;
export type Kind = (typeof KINDS)[number];

/** Any entity, in the one shape that the teacher and the model both read. A player's `id` is its seat. */
export interface Body extends Entity, Player {
  kind: Kind;
  dir: Direction;
  action: Action;
}

/** Everything that decides a tick. */
export interface Scene {
  tick: number;
  rules: RuleSet;
  bodies: Body[];
}

/** What is decided for each body on each tick, and every answer that can be given. */
export const CHOICES = {
  dx: DIRECTIONS,
  dy: DIRECTIONS,
  dir: DIRECTIONS,
  health: ['same', 'hurt', 'healed', 'gone'],
  emit: ['nothing', 'single', 'fork', 'fan', 'lance', ...PICKUPS],
  power: POWERS,
  cooldown: range(MAX_COOLDOWN + 1),
  grace: range(GRACE_TICKS + 1),
} as const;

export type Outcome = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export function makeBody(kind: Kind, entity: Entity & Partial<Body>): Body {
  const { id, x, y, hp = 1, dir = 0, power = 'none', cooldown = 0, grace = 0, action = 'NONE' } = entity;
  return { kind, id, x, y, hp, dir, power, cooldown, grace, action };
}

const kindOfBullet = ({ owner, pierce }: Bullet): (typeof BULLET_KINDS)[number] =>
  owner === 'enemy' ? 'shot' : pierce ? 'lance' : 'bolt';

/** Fallen players and blasts take no part in a tick, so they have no body. */
export function bodiesOf(field: Field, actions: readonly Action[] = []): Body[] {
  return [
    ...playersOf(field)
      .map((player, seat) => makeBody('player', { ...player, id: seat, action: actions[seat] }))
      .filter(({ hp }) => hp > 0),
    ...field.enemies.map((enemy) => makeBody(enemy.type, enemy)),
    ...field.bullets.map((bullet) => makeBody(kindOfBullet(bullet), bullet)),
    ...field.obstacles.map((obstacle) => makeBody('obstacle', obstacle)),
    ...field.effects.flatMap((effect) => (isPickup(effect.type) ? makeBody(effect.type, effect) : [])),
  ];
}

export const RELOAD_TICKS = 24;

/** Where an enemy is in its firing cycle. Its id staggers it from its neighbours. */
export const reloadPhase = (id: number, tick: number): number => (tick + id * 7) % RELOAD_TICKS;
