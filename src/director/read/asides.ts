import { isOneOf } from '../one-of.ts';
import { articleOf, isNounPhrase, wordIn, type NounPhrase, type Phrase } from './phrases.ts';

const grammarOf = (phrase?: Phrase): string => wordIn(phrase)?.grammar ?? '';
const isOr = (phrase?: Phrase): boolean => /^n?or$/.test(wordIn(phrase)?.text ?? '');

/** "By Claude Monet" is a credit; "by the sea" and "chased by dogs" are not. */
const isCredit = (word: Phrase, next?: Phrase): boolean =>
  wordIn(word)?.relation === 'by' &&
  isNounPhrase(next) &&
  !articleOf(next) &&
  next.terms.some((term) => term.strange);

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
  while (grammarOf(phrases[start]) !== 'like' && runsOn(phrases, end)) end += 2;
  return end;
}

function madeOf(phrase: NounPhrase, material: Phrase | undefined): NounPhrase {
  const finish = isNounPhrase(material) ? material.terms.find((term) => term.finish)?.finish : undefined;
  return { ...phrase, finish };
}

/**
 * Leaves out what is denied ("no robots", "not running") or only compared with ("like a turtle"). What a
 * thing is made of becomes its finish.
 */
export function withoutAsides(phrases: readonly Phrase[]): Phrase[] {
  const kept: Phrase[] = [];
  for (let at = 0; at < phrases.length;) {
    const phrase = phrases[at]!;
    const isNone = isNounPhrase(phrase) && phrase.terms.some((term) => term.number === '0');
    if (
      !isNone &&
      !isOneOf(grammarOf(phrase), ['no', 'not', 'like', 'made of']) &&
      !isCredit(phrase, phrases[at + 1])
    ) {
      kept.push(phrases[at++]!);
      continue;
    }
    // "With no hat" leaves no "with" waiting for an object.
    while (wordIn(kept.at(-1))?.relation ?? isOneOf(grammarOf(kept.at(-1)), ['be', 'who'])) kept.pop();
    const owner = kept.at(-1);
    if (grammarOf(phrase) === 'made of' && isNounPhrase(owner))
      kept[kept.length - 1] = madeOf(owner, phrases[at + 1]);
    at = isNone ? at + 1 : endOfAside(phrases, at);
  }
  return kept;
}
