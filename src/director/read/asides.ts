import { isOneOf } from '../one-of.ts';
import { dress } from './gear.ts';
import { articleOf, asks, grammarOf, headOf, isNounPhrase, termsIn, wordIn, type Phrase } from './phrases.ts';

const isOr = (phrase?: Phrase): boolean => /^n?or$/.test(wordIn(phrase)?.text ?? '');

/** Whether the word at `at` opens something that is denied, or that only describes what came before. */
function opensAside(phrases: readonly Phrase[], at: number): boolean {
  const [word, next, afterNext] = phrases.slice(at, at + 3);
  const head = headOf(next);
  // "A bear is car surfing", "a man is robot dancing".
  const isSport = asks(next) && !articleOf(next) && !head?.ending && wordIn(afterNext)?.ending === 'ing';
  switch (wordIn(word)?.relation ?? grammarOf(word)) {
    case 'like':
      // "As a boat goes by" says when, not how.
      return !(wordIn(word)!.text.startsWith('as') && wordIn(afterNext)?.ending === 's');
    case 'be':
      // "The cat is a pirate" and "they are friends", but not "on the table is a cat".
      return (
        (asks(phrases[at - 1]) || isOneOf(grammarOf(phrases[at - 1]), ['who', 'they'])) &&
        !wordIn(phrases[at - 2])?.relation &&
        Boolean(head?.gear ?? (head?.kind === 'kin' || head?.standIn === 'person' || isSport))
      );
    case 'in':
      // "Foxes in a jazz band" are the band.
      return asks(phrases[at - 1]) && /(band|team|crew)$/.test(termsIn(next ?? word!).at(-1)!.text);
    case 'with':
      // "With the face of an owl".
      return head?.kind === 'detail' && grammarOf(afterNext) === 'of';
    default:
      return isOneOf(grammarOf(word), ['no', 'not', 'made of']);
  }
}

/** Whether an aside runs on past the joint at `at`, as in "no cats, dogs or birds". */
function runsOn(phrases: readonly Phrase[], at: number): boolean {
  const [joint, phrase, next] = phrases.slice(at, at + 3);
  if (!isNounPhrase(phrase)) return false;
  if (isOr(joint) || grammarOf(joint) === 'of') return true;
  const isBare = !articleOf(phrase) && !phrase.terms[0]!.number && next?.is !== 'verb';
  return isBare && (grammarOf(joint) === 'and' || (grammarOf(joint) === 'comma' && isOr(next)));
}

/** The index after the aside whose opening word is at `start`. */
function endOfAside(phrases: readonly Phrase[], start: number): number {
  let end = start + 1;
  // "Not wearing a hat", "not in a forest".
  if (phrases[end]?.is === 'verb' || wordIn(phrases[end])?.relation) end++;
  if (isNounPhrase(phrases[end])) end++;
  while (!isOneOf(grammarOf(phrases[start]), ['like', 'be']) && runsOn(phrases, end)) end += 2;
  return end;
}

/**
 * Leaves out what is denied ("no robots", "not running") or only compared with ("like a turtle"). What a
 * thing is made of becomes its finish, and what it is dressed as becomes its gear.
 */
export function withoutAsides(phrases: readonly Phrase[]): Phrase[] {
  const kept: Phrase[] = [];
  for (let at = 0; at < phrases.length;) {
    const phrase = phrases[at]!;
    const isNone = isNounPhrase(phrase) && phrase.terms.some((term) => term.number === '0');
    if (!isNone && !opensAside(phrases, at)) {
      kept.push(phrases[at++]!);
      continue;
    }
    // "With no hat" leaves no "with" waiting for an object.
    while (wordIn(kept.at(-1))?.relation ?? isOneOf(grammarOf(kept.at(-1)), ['be', 'who'])) kept.pop();
    const owner = kept.at(-1);
    if (grammarOf(phrase) === 'made of' && isNounPhrase(owner))
      owner.finish = termsIn(phrases[at + 1] ?? phrase).find((term) => term.finish)?.finish;
    if (isOneOf(grammarOf(phrase), ['like', 'be'])) dress(kept.findLast(asks), phrases[at + 1]);
    at = isNone ? at + 1 : endOfAside(phrases, at);
  }
  return kept;
}
