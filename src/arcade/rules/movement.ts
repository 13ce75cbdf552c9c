import type { Body, Outcome, Scene } from './bodies.ts';
import { COLUMNS, PLAYER_ROW } from './grid.ts';
import type { Direction } from './state.ts';
import { isEnemy, isPickup } from './state.ts';

type Move = Pick<Outcome, 'dx' | 'dy' | 'dir'>;

const TICKS_A_STEP = { slow: 4, brisk: 3, fast: 2 } as const;

const reverse = (dir: Direction) => (0 - dir) as Direction;

const stay = ({ dir }: Body): Move => ({ dx: 0, dy: 0, dir });

const facesWall = ({ x, dir }: Body, margin = 0) =>
  (dir < 0 && x <= margin) || (dir > 0 && x >= COLUMNS - 1 - margin);

function patrol(body: Body, margin = 0): Move {
  const dir = facesWall(body, margin) ? reverse(body.dir) : body.dir;
  return { dx: dir, dy: 0, dir };
}

/** The side that the players are on: 0 if one is in this column, or there is one on each side. */
function towardPlayers({ x }: Body, { bodies }: Scene): Direction {
  const sides = bodies.filter(({ kind }) => kind === 'player').map((player) => Math.sign(player.x - x));
  return (sides.every((side) => side === sides[0]) ? (sides[0] ?? 0) : 0) as Direction;
}

function moveEnemy(enemy: Body, scene: Scene): Move {
  const { tick, rules } = scene;
  const period = TICKS_A_STEP[rules.pace];
  if (tick % period !== 0) return stay(enemy);
  const evenStep = tick % (2 * period) === 0;
  const drop: Move = { ...stay(enemy), dy: -1 };

  if (enemy.kind === 'boss') return patrol(enemy, 1);
  if (enemy.kind === 'gunner' || enemy.kind === 'carrier') return evenStep ? patrol(enemy) : stay(enemy);
  // An enemy that moved along the player's row could be neither shot nor dodged.
  if (enemy.y <= PLAYER_ROW + 1) return drop;
  if (enemy.kind === 'diver') return evenStep ? drop : { ...drop, dx: towardPlayers(enemy, scene) };

  switch (rules.march) {
    case 'sweep':
      return facesWall(enemy) ? { ...drop, dir: reverse(enemy.dir) } : patrol(enemy);
    case 'fall':
      return evenStep ? drop : stay(enemy);
    case 'zigzag':
      return evenStep ? { ...drop, dir: reverse(enemy.dir) } : patrol(enemy);
    case 'slant':
      return { ...patrol(enemy), dy: evenStep ? -1 : 0 };
  }
}

function moveBullet(bullet: Body, { tick, rules }: Scene): Move {
  const hostile = bullet.kind === 'shot';
  if (hostile && rules.shots === 'slow' && tick % 2 !== 0) return stay(bullet);
  const { dir } = rules.walls === 'bounce' ? patrol(bullet) : bullet;
  return { dx: dir, dy: hostile ? -1 : 1, dir };
}

function movePickup(pickup: Body, scene: Scene): Move {
  if (scene.tick % 2 !== 0) return stay(pickup);
  return { ...stay(pickup), dx: scene.rules.drift === 'magnet' ? towardPlayers(pickup, scene) : 0, dy: -1 };
}

export function move(body: Body, scene: Scene): Move {
  const { kind, action } = body;
  if (kind === 'obstacle') return stay(body);
  if (kind === 'player')
    return { ...stay(body), dx: action === 'MOVE_LEFT' ? -1 : action === 'MOVE_RIGHT' ? 1 : 0 };
  if (isEnemy(kind)) return moveEnemy(body, scene);
  return isPickup(kind) ? movePickup(body, scene) : moveBullet(body, scene);
}
