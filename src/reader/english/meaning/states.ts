import { isStaged } from '../../draft/draft.ts';
import { is } from './cast.ts';
import { equip, implied } from './dress.ts';
import { filmTermsIn } from './film.ts';
import type { Happening } from './happening.ts';
import { describe } from './looks.ts';
import { refer } from './refer.ts';
import type { Story } from './story.ts';

/** What a clause with no event still says. A mood that comes in the middle of a story is a beat. */
export function addState({ clause, subjects, terms, credits, kind }: Happening, story: Story): void {
  const { ledger, scenes } = story;
  const mood = terms.find(({ feels }) => feels);
  if (kind !== 'unshown' && !mood) ledger.excuse(...terms);
  if (mood && scenes.current.beats.length === 0) {
    for (const one of subjects) describe(one, [mood], ledger);
    return;
  }
  const words = [...(mood ? [mood] : []), ...credits.map(([term]) => term)].filter(({ feels }) => feels);
  const who = subjects.filter((one) => isStaged(one) && !is(one, 'building'));
  const beat = { who, does: 'feel', feels: words[0]?.feels, words: clause };
  if (who.length > 0 && beat.feels && scenes.add(beat))
    for (const word of words) ledger.credit(word, 'feels', beat);
}

/** What is denied was asked to be left out, and what is only wished for is reported. "The box" is there all the same. */
export function addUnreal({ clause, facts, doers, named }: Happening, story: Story): void {
  if (facts.has('denied')) story.ledger.deny({ start: clause.verb!.start, end: clause.end });
  const definite = clause.parts
    .flatMap(({ nouns }) => nouns)
    .filter(({ determiner }) => determiner?.determiner === 'the');
  if (facts.has('denied'))
    for (const phrase of definite) refer(phrase, { doers, named, isPassing: true }, story);
}

/** "The barn is burning" and "a forest on fire" are how things are, not events. True if that is all the verb says. */
export function setAlight({ clause, subjects, facts, parts }: Happening, story: Story): boolean {
  const verb = clause.verb?.main;
  const isBurning = verb?.gear === 'blaze' && facts.has('ing') && !parts.some(({ link }) => !link);
  const fire = isBurning ? verb : filmTermsIn(clause).find(({ gear }) => gear === 'blaze');
  if (!fire) return false;
  // A forest cannot wear its flames, so has a fire in it.
  if (!subjects.some(isStaged) && story.scenes.world) implied('fire', fire, 'stand-in', story);
  else if (isBurning) for (const one of subjects) equip(one, fire, story);
  return isBurning;
}
