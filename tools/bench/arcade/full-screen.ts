import { newGame } from '../../../src/arcade/rules/game.ts';
import { COLUMNS, ROWS, range } from '../../../src/arcade/rules/grid.ts';
import type { State } from '../../../src/arcade/rules/state.ts';
import { DIRECTIONS, ENEMY_TYPES, MAX_OF, PICKUPS } from '../../../src/arcade/rules/state.ts';
import type { Random } from '../../../src/screenplay/random.ts';
import { drawRuleSet } from '../../arcade/held-out.ts';

/** Two players and the most that a state can hold of everything else, scattered at random. */
export function fullScreen(random: Random): State {
  let id = 2;
  const scatter = <Rest>(count: number, rest: () => Rest) =>
    range(count).map(() => ({ id: id++, x: random.below(COLUMNS), y: random.below(ROWS), ...rest() }));
  const hp = () => 1 + random.below(3);
  return {
    ...newGame({ prompt: '', seed: 0, players: 2, designs: [] }),
    tick: random.below(1000),
    rules: drawRuleSet(random, 'held-out'),
    enemies: scatter(MAX_OF.enemies, () => ({
      type: random.pick(ENEMY_TYPES),
      hp: hp(),
      dir: random.pick([-1, 1] as const),
    })),
    bullets: scatter(MAX_OF.bullets, () => ({
      owner: random.pick(['player', 'enemy'] as const),
      dir: random.pick(DIRECTIONS),
    })),
    obstacles: scatter(MAX_OF.obstacles, () => ({ hp: hp() })),
    effects: scatter(MAX_OF.pickups, () => ({ type: random.pick(PICKUPS) })),
    next_id: id,
  };
}
