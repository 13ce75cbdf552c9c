import { taughtField } from '../../src/arcade/engines/rules.ts';
import type { Design } from '../../src/arcade/rules/design.ts';
import { advance, newGame } from '../../src/arcade/rules/game.ts';
import { range } from '../../src/arcade/rules/grid.ts';
import type { Action, Field, Player, State } from '../../src/arcade/rules/state.ts';
import { ACTIONS, isOver, isPickup, playersOf } from '../../src/arcade/rules/state.ts';
import { Random } from '../../src/screenplay/random.ts';
import { drawRuleSet } from './held-out.ts';

const MAX_TICKS = 3000;
const MAX_WAVES = 40;

export interface Transition {
  state: State;
  actions: Action[];
  next: Field;
}

/** A fair but fidgety player: it dodges, fetches power-ups and lines up its shots. */
function botAction(state: State, player: Player, random: Random): Action {
  if (random.next() < 0.15) return random.pick(ACTIONS);
  const threats = [...state.enemies, ...state.bullets.filter(({ owner }) => owner === 'enemy')];
  const isSafe = (column: number) =>
    !threats.some(({ x, y }) => x === column && y >= player.y && y <= player.y + 2);
  if (!isSafe(player.x)) return player.x > 0 && isSafe(player.x - 1) ? 'MOVE_LEFT' : 'MOVE_RIGHT';
  const [lowest] = state.enemies.toSorted((a, b) => a.y - b.y).filter(({ y }) => y > player.y + 1);
  const target = state.effects.find(({ type, y }) => isPickup(type) && y < 5) ?? lowest ?? player;
  const side = Math.sign(target.x - player.x);
  if (side === 0 || !isSafe(player.x + side) || (player.cooldown === 0 && state.tick % 2 === 0))
    return 'FIRE';
  return side < 0 ? 'MOVE_LEFT' : 'MOVE_RIGHT';
}

/**
 * Whole games, played by the bot and run by the teacher, without end; one in three is co-op. Each wave has one
 * of `designs`, or a rule set of the given split.
 */
export function* transitions(
  seed: number,
  source: 'training' | 'held-out' | Design[],
): Generator<Transition, never> {
  const random = new Random(seed, 'episodes');
  const draw = (): Design =>
    Array.isArray(source) ? random.pick(source) : { name: '', rules: drawRuleSet(random, source) };
  for (let episode = 0; ; episode++) {
    const designs = range(MAX_WAVES).map(draw);
    let state = newGame({ prompt: `episode ${episode}`, seed, players: episode % 3 === 2 ? 2 : 1, designs });
    while (!isOver(state) && state.tick < MAX_TICKS && state.wave <= MAX_WAVES) {
      const actions = playersOf(state).map((player) => botAction(state, player, random));
      const next = taughtField(state, actions);
      yield { state, actions, next };
      state = advance(state, next, designs);
    }
  }
}
