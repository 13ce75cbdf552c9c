import { isDeepStrictEqual } from 'node:util';
import type { Model } from '../../../src/arcade/engines/neural/model.ts';
import { bodiesOf } from '../../../src/arcade/rules/bodies.ts';
import { contactsOf } from '../../../src/arcade/rules/contact.ts';
import { transitions } from '../../arcade/episodes.ts';

interface Accuracy {
  exact: number;
  exactOnCollisions: number;
  collisions: number;
  games: number;
  ruleSets: number;
}

/** How often the model's whole next state is the teacher's, in games under rule sets held out from training. */
export function measureAccuracy(model: Model, ticks: number, seed: number): Accuracy {
  const source = transitions(seed, 'held-out');
  const ruleSets = new Set<string>();
  const counts = { right: 0, collisions: 0, rightCollisions: 0, games: 0 };
  for (let tick = 0; tick < ticks; tick++) {
    const { state, actions, next } = source.next().value;
    const bodies = bodiesOf(state);
    const collides = bodies.some((body) => contactsOf(body, bodies).length > 0);
    const right = isDeepStrictEqual(model(state, actions).next, next);
    counts.right += Number(right);
    counts.collisions += Number(collides);
    counts.rightCollisions += Number(right && collides);
    counts.games += Number(state.tick === 0);
    ruleSets.add(JSON.stringify(state.rules));
  }
  const { right, collisions, rightCollisions, games } = counts;
  return {
    exact: right / ticks,
    exactOnCollisions: rightCollisions / collisions,
    collisions,
    games,
    ruleSets: ruleSets.size,
  };
}
