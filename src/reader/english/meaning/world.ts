import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import type { Entity } from '../../draft/draft.ts';
import type { Tagged } from '../grammar/tag.ts';
import { is } from './cast.ts';

/** A word that bears on where the scene is. */
export interface Clue {
  term: Tagged;
  world: string;
  /**
   * `located`: the action is in, on or at it. `mentioned`: it is named some other way. `vague`: any other place
   * outranks it. `own`: it is the subject, such as a castle. `empty`: it counts only where there is no cast. `hint`: it only suggests the world.
   */
  weight: 'located' | 'mentioned' | 'vague' | 'own' | 'empty' | 'hint';
  /** Whether the action is next to it, and not in it: "a cow by a lake". */
  isBeside?: boolean;
}

/** How a scene is put into words. */
export interface Telling {
  /** Its subject has an article or a name, as in a sentence. */
  isSentence: boolean;
  /** Something happens in it, once. */
  isStory: boolean;
}

/** Among the worlds that the game ranks, the first wins. */
export const rankOf = (world = ''): number => WORLD_FACTS[world]?.order ?? Infinity;

const foremost = (clues: readonly Clue[]): Clue | undefined =>
  clues.reduce<Clue | undefined>(
    (best, clue) => (!best || rankOf(clue.world) < rankOf(best.world) ? clue : best),
    undefined,
  );

/** The place that the words name. */
export function placeAmong(clues: readonly Clue[]): Clue | undefined {
  const weighing = (...weights: Clue['weight'][]): Clue[] =>
    weights.flatMap((weight) => clues.filter((clue) => clue.weight === weight));
  const located = weighing('located');
  const underwater = located.find(({ world }) => world === 'underwater');
  const setting = located[0] && rankOf(located[0].world) === Infinity ? located[0] : undefined;
  return underwater ?? setting ?? foremost(weighing('located', 'mentioned')) ?? weighing('vague', 'own')[0];
}

/** Whether the scene is of everyday life, as the game's keyword prompts such as "jungle tiger" are not. */
export const isEveryday = ([lead]: readonly Entity[], { isSentence, isStory }: Telling): boolean =>
  is(lead, 'person') || (isStory && !is(lead, 'creature')) || (isSentence && is(lead, 'animal'));

/** Whether a hint suits who is there. */
function suits({ world, term }: Clue, cast: readonly Entity[], telling: Telling): boolean {
  // Nobody would bring a house or a train indoors unasked.
  if (WORLD_FACTS[world]!.setting === 'indoor')
    return !cast.some((one) => is(one, 'large') && !is(one, 'furniture') && one.member.size !== 'small');
  // A ship is not stranded by an iceberg, nor a cat drowned by a fish tank.
  const isWet = WORLD_FACTS[world]!.setting.endsWith('water');
  if (
    telling.isStory &&
    (is(cast[0], 'afloat')
      ? !isWet && is(cast[0], 'vehicle')
      : world === 'underwater' && is(cast[0], 'animal') && cast[0]!.noun.start !== term.start)
  )
    return false;
  // Ordinary people are not sent to space by a star, nor to a volcano by a fire.
  const isFarFetched = /^(space|lava|ocean|city|forest)$/.test(world) && !term.weather;
  const isOnlyLookedAt = world === 'space' && !is(cast[0], 'person') && !telling.isStory;
  const isLeadsOwn = cast[0]?.noun.start === term.start && world !== 'city';
  return !isFarFetched || isOnlyLookedAt || isLeadsOwn || !isEveryday(cast, telling);
}

/** The world that the words only suggest. */
export const hintAmong = (
  clues: readonly Clue[],
  cast: readonly Entity[],
  telling: Telling,
): Clue | undefined => foremost(clues.filter((clue) => clue.weight === 'hint' && suits(clue, cast, telling)));
