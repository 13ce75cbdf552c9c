import type { Change } from './changes.ts';
import { changesBetween } from './changes.ts';
import type { Field } from './state.ts';

/** From the most newsworthy down. */
const SENTENCES: Record<Change['type'], string> = {
  fell: 'The player falls',
  wounded: 'The enemy hits the player',
  shielded: 'The player shrugs off a hit',
  collected: 'The player grabs a power-up',
  destroyed: 'The enemy explodes',
  damaged: 'The player hits the enemy',
  crumbled: 'A crystal shatters',
  'enemy-fired': 'The enemy shoots',
  'player-fired': 'The player shoots',
  'went-left': 'The player runs left',
  'went-right': 'The player runs right',
};

/** One line on what changed in a tick. */
export function describe(before: Field, after: Field): string {
  const changes = changesBetween(before, after);
  const [headline] = Object.keys(SENTENCES).flatMap((type) =>
    changes.filter((change) => change.type === type),
  );
  if (!headline) return after.enemies.length > 0 ? 'The enemy marches on.' : 'The player waits.';
  const sentence = `${SENTENCES[headline.type]}.`;
  return 'enemy' in headline && headline.enemy.type === 'boss'
    ? sentence.replace('enemy', 'giant enemy')
    : sentence;
}

/** Puts the cast's names into a description. */
export const personalise = (description: string, names: { player: string; enemy: string }): string =>
  description.replace(/\b(?:player|enemy)\b/g, (word) => names[word as keyof typeof names]);
