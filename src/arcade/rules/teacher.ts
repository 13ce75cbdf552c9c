import type { Body, Outcome, Scene } from './bodies.ts';
import { reloadPhase } from './bodies.ts';
import { contactsOf } from './contact.ts';
import { move } from './movement.ts';
import { GRACE_TICKS, MAX_COOLDOWN, MAX_PLAYER_HP, POWERS, isEnemy, isPickup } from './state.ts';

const BOSS_RAGE_HP = 6;

const UNCHANGED = { health: 'same', emit: 'nothing', power: 'none', cooldown: 0, grace: 0 } as const;
const GUNS = { none: 'single', shield: 'single', rapid: 'single', spread: 'fan', pierce: 'lance' } as const;

function playerFate(player: Body, contacts: Body[]): Partial<Outcome> {
  const touches = (kind: string) => contacts.some((other) => other.kind === kind);
  const hit = player.grace === 0 && contacts.some(({ kind }) => !isPickup(kind));
  const wounded = hit && player.power !== 'shield';
  const healed = touches('heart') && player.hp < MAX_PLAYER_HP;
  const fires = player.action === 'FIRE' && player.cooldown === 0;
  const reload = player.power === 'rapid' ? 0 : MAX_COOLDOWN;
  return {
    health: wounded ? 'hurt' : healed ? 'healed' : 'same',
    emit: fires ? GUNS[player.power] : 'nothing',
    power: POWERS.find(touches) ?? (hit ? 'none' : player.power),
    cooldown: fires ? reload : Math.max(0, player.cooldown - 1),
    grace: hit ? GRACE_TICKS : Math.max(0, player.grace - 1),
  };
}

function gunfire(enemy: Body, { tick, rules, bodies }: Scene): Outcome['emit'] {
  const phase = reloadPhase(enemy.id, tick);
  if (enemy.kind === 'boss') {
    if (phase % 12 === 0) return 'fan';
    return phase % 12 === 6 && enemy.hp <= BOSS_RAGE_HP ? 'single' : 'nothing';
  }
  if (enemy.kind !== 'gunner') return 'nothing';
  if (rules.gunfire === 'sniper') {
    const inSights = bodies.some(({ kind, x }) => kind === 'player' && x === enemy.x);
    return inSights && phase % 6 === 0 ? 'single' : 'nothing';
  }
  if (phase !== 0) return 'nothing';
  return rules.gunfire === 'forked' ? 'fork' : 'single';
}

function legacy({ kind }: Body, { rules }: Scene): Outcome['emit'] {
  if (kind === 'boss') return 'heart';
  if (kind === 'carrier') return rules.gift;
  return rules.death === 'revenge' ? 'single' : 'nothing';
}

function enemyFate(enemy: Body, contacts: Body[], scene: Scene): Partial<Outcome> {
  if (contacts.some(({ kind }) => kind === 'player')) return { health: 'gone' };
  const shot = contacts.some(({ kind }) => kind !== 'obstacle');
  if (shot && enemy.hp === 1) return { health: 'gone', emit: legacy(enemy, scene) };
  return { health: shot ? 'hurt' : 'same', emit: gunfire(enemy, scene) };
}

function fate(body: Body, scene: Scene): Partial<Outcome> {
  const contacts = contactsOf(body, scene.bodies);
  if (body.kind === 'player') return playerFate(body, contacts);
  if (isEnemy(body.kind)) return enemyFate(body, contacts, scene);
  if (contacts.length === 0 || body.kind === 'lance') return {};
  return { health: body.hp > 1 ? 'hurt' : 'gone' };
}

/** The rules as plain code: one outcome for each body, in order. */
export const teach = (scene: Scene): Outcome[] =>
  scene.bodies.map((body) => ({ ...UNCHANGED, ...move(body, scene), ...fate(body, scene) }));
