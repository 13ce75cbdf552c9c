import type { Body, Outcome } from './bodies.ts';
import { BULLET_KINDS, makeBody } from './bodies.ts';
import { COLUMNS, ROWS, clamp, isOnGrid } from './grid.ts';
import type { Direction, Effect, Field, Player, State } from './state.ts';
import { MAX_HP, MAX_OF, MAX_PLAYER_HP, isEnemy, isPickup } from './state.ts';

const VOLLEYS = { single: [0], lance: [0], fork: [-1, 1], fan: [-1, 0, 1] } satisfies Record<
  string,
  Direction[]
>;

const isBullet = ({ kind }: Body) => BULLET_KINDS.some((bullet) => bullet === kind);
const isSolid = (body: Body) => !isBullet(body) && !isPickup(body.kind);

/** Walls stop a solid body, and one that drops out of the bottom comes back at the top. */
function update(body: Body, { dx, dy, dir, health, power, cooldown, grace }: Outcome): Body {
  const change = { same: 0, hurt: -1, healed: 1, gone: -body.hp }[health];
  const hp = Math.min(body.hp + change, body.kind === 'player' ? MAX_PLAYER_HP : MAX_HP);
  const next = { ...body, x: body.x + dx, y: body.y + dy, hp, dir, power, cooldown, grace };
  if (!isSolid(body)) return next;
  return {
    ...next,
    x: clamp(next.x, 0, COLUMNS - 1),
    y: body.kind === 'player' ? body.y : (next.y + ROWS) % ROWS,
  };
}

function offspring({ kind, x, y }: Body, { emit }: Outcome): Body[] {
  if (emit === 'nothing') return [];
  if (isPickup(emit)) return [makeBody(emit, { id: 0, x, y })];
  const friendly = kind === 'player';
  const bullet = friendly ? (emit === 'lance' ? 'lance' : 'bolt') : 'shot';
  return VOLLEYS[emit].map((dir) => makeBody(bullet, { id: 0, x, y: y + (friendly ? 1 : -1), dir }));
}

function blast(before: Body, after: Body): Effect[] {
  if (!isSolid(before) || after.hp >= before.hp) return [];
  return [{ id: before.id, x: before.x, y: before.y, type: after.hp === 0 ? 'explosion' : 'spark' }];
}

/**
 * Writes one outcome for each body into the next state. It applies no rule of play, only the grid's bounds and
 * the limits of a full screen, so whatever decided the outcomes, its mistakes stand.
 */
export function applyOutcomes(state: State, bodies: Body[], outcomes: Outcome[]): Field {
  const updated = bodies.map((body, index) => update(body, outcomes[index]!));
  const born = bodies
    .flatMap((body, index) => offspring(body, outcomes[index]!))
    .map((body, index) => ({ ...body, id: state.next_id + index }));
  const living = [...updated, ...born].filter((body) => body.hp > 0 && isOnGrid(body));
  const seated = (seat: number, fallen: Player): Player => {
    const body = updated.find(({ kind, id }) => kind === 'player' && id === seat);
    const { x, y, hp, power, cooldown, grace } = body ?? fallen;
    return { x, y, hp, power, cooldown, grace };
  };
  const pickups = living.flatMap(({ id, x, y, kind }) => (isPickup(kind) ? { id, x, y, type: kind } : []));

  return {
    tick: state.tick + 1,
    player: seated(0, state.player),
    ...(state.player2 && { player2: seated(1, state.player2) }),
    enemies: living.flatMap(({ id, x, y, kind, hp, dir }) =>
      isEnemy(kind) ? { id, x, y, type: kind, hp, dir } : [],
    ),
    bullets: living
      .filter(isBullet)
      .slice(0, MAX_OF.bullets)
      .map(({ id, x, y, kind, dir }) => {
        return {
          id,
          x,
          y,
          owner: kind === 'shot' ? 'enemy' : 'player',
          dir,
          ...(kind === 'lance' && { pierce: true }),
        };
      }),
    obstacles: living.filter(({ kind }) => kind === 'obstacle').map(({ id, x, y, hp }) => ({ id, x, y, hp })),
    effects: [
      ...pickups.slice(0, MAX_OF.pickups),
      ...bodies.flatMap((body, index) => blast(body, updated[index]!)),
    ],
  };
}
