import { WORLD_FACTS } from '../../../library/generated/facts.ts';
import type { Clause } from '../grammar/clause.ts';
import { thingOf } from '../things.ts';
import { cluesIn } from './clues.ts';
import { filmTermsIn, hourIn } from './film.ts';
import type { Story } from './story.ts';
import type { Clue } from './world.ts';

const isDive = ({ opensSentence }: Clause, { world }: Clue): boolean =>
  !opensSentence && WORLD_FACTS[world]!.setting === 'water';

/** Why a clause starts a new scene, if it does. */
function reasonToCut(clause: Clause, clues: readonly Clue[], { scenes, last }: Story): string | undefined {
  const { joint, verb, opensSentence } = clause;
  const { set, beats } = scenes.current;
  if (joint === 'cut') return 'asks for a new scene';
  const isNext = joint === 'then' || (opensSentence && joint !== 'meanwhile' && beats.length > 0);
  const isPicture =
    !verb &&
    clause.subjects.some(
      ({ head, terms }) => (thingOf(head) ?? head?.place) && terms[0]!.determiner !== 'the',
    );
  if (
    joint === 'then' &&
    last &&
    (isPicture ||
      (!verb &&
        clause.subjects.some(({ terms }) => terms.some(({ filler, joint }) => !(filler ?? joint))) &&
        !last.clause.verb))
  )
    return 'is a picture of its own';
  const place = clues.find(({ weight }) => weight === 'located');
  const isJourney = clause.parts.some(
    ({ link, nouns }) =>
      /^(to|into)$/.test(link?.link ?? '') && nouns[0]?.terms.includes(place?.term as never),
  );
  const isElsewhere = scenes.located ? place?.world !== scenes.located : opensSentence && isJourney;
  const follows = isNext || (isJourney && beats.length > 0 && joint !== undefined) || joint === 'meanwhile';
  // Whoever slides down a slope into the sea is by the sea all along.
  // Nor does a duck that dips its head underwater leave the pond.
  const isReach = !opensSentence && place?.term.is === 'adverb' && clause.parts.some(({ link }) => !link);
  if (place && verb && !isReach && isElsewhere && follows && !isDive(clause, place))
    return 'is somewhere else';
  if (joint === 'meanwhile' && clues.some(({ weight }) => weight === 'located')) return 'is somewhere else';
  const hour = hourIn(filmTermsIn(clause));
  const isFronted = hour && hour.start < (verb?.start ?? 0) && opensSentence;
  const isLater = set.hour ? hour?.hour !== set.hour : isFronted;
  return hour && verb && isLater && isNext ? 'is at another time' : undefined;
}

/** Starts a new scene if the clause is in another place or time, and takes in what it says of the place. */
export function cutBefore(clause: Clause, story: Story): void {
  const clues = cluesIn(clause);
  const reason = reasonToCut(clause, clues, story);
  if (reason) {
    story.trace(clause, { result: 'new scene', reason });
    story.scenes.cut(story.last?.clause.end ?? clause.start, clause.start);
  }
  if (!story.scenes.isFull) story.scenes.consider(clues);
}
