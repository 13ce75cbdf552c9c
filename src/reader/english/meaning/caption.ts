import { listOf } from '../../../library/vocabulary/lists.ts';
import { LIKE_LINKS, PADDING } from '../../../library/vocabulary/pastimes.ts';
import { isStaged, type Entity } from '../../draft/draft.ts';
import { spanOf, type Span } from '../../span.ts';
import type { Story } from './story.ts';
import { lexicon } from '../words/look-up.ts';

export interface Word extends Span {
  text: string;
}

/** A verb's object, or a preposition with its own. */
export interface Complement {
  link?: string;
  words: Word[];
}

/** The first clause of a sentence such as "a cow jumping rope in a barn, skipping faster and faster". */
export interface Caption extends Span {
  who: Entity[];
  /** One word, or two such as "ice skating". */
  verb: Word[];
  /** The first is the object, which may have no words. */
  complements: Complement[];
}

const WORD = /[\p{L}\p{N}'’]+|[,.!?;"“]/gu;
const STOPS = listOf('. ! ? ;');
/** These make a sentence tell of more than one moment. */
const SEQUELS = listOf('then but until before after');
const HELPERS = listOf('is are both');
const QUOTES = listOf('" “');
const PADS = listOf(PADDING);

const wordsOf = (prompt: string): Word[] =>
  [...prompt.matchAll(WORD)].map(({ 0: text, index }) => ({
    text: text.toLowerCase(),
    start: index,
    end: index + text.length,
  }));

const upTo = (words: Word[], marks: readonly string[]): Word[] => {
  const end = words.findIndex(({ text }) => marks.includes(text));
  return end < 0 ? words : words.slice(0, end);
};

const isGerund = (word?: Word): boolean => Boolean(word?.text.endsWith('ing'));
const isAdverb = ({ text }: Word): boolean => text.endsWith('ly');
const singularsOf = (text: string): string[] => [text, text.replace(/ies$/, 'y').replace(/s$/, '')];

/** The verb that some words open with, and those after it. "Going fishing" is fishing. */
function verbIn(words: Word[]): [Word[], Word[]] | undefined {
  const [first, second] = words;
  if (!first) return undefined;
  const goes = first.text === 'going' && words.slice(1, 3).some(isGerund);
  if (goes || HELPERS.includes(first.text) || isAdverb(first)) return verbIn(words.slice(1));
  const length = isGerund(first) ? 1 : isGerund(second) ? 2 : 0;
  return length > 0 ? [words.slice(0, length), words.slice(length)] : undefined;
}

function complementsIn(words: readonly Word[]): Complement[] {
  const complements: Complement[] = [{ words: [] }];
  for (const [at, word] of words.entries()) {
    // The "up" of "pull-ups" and the "of" of "a game of tag" begin nothing.
    const isBound = words[at - 1]?.end === word.start - 1 && word.text === 'up';
    const opens = (length: number): boolean =>
      Boolean(lexicon().lookUp(words.slice(at, at + length).map(({ text }) => text))?.link);
    const isLink = word.text !== 'of' && !isBound && [1, 2].some(opens);
    const like = Object.entries(LIKE_LINKS).find(([, others]) => listOf(others).includes(word.text));
    if (isLink) complements.push({ link: like?.[0] ?? word.text, words: [] });
    else if (!isAdverb(word)) complements.at(-1)!.words.push(word);
  }
  return complements;
}

/** Each name that a complement may go by, with the words that it takes up: "a magic trick" is a `magic_trick` or a `trick`. */
export function namesOf({ link, words }: Complement): [name: string, words: Span][] {
  const isPadding = ({ text }: Word): boolean => singularsOf(text).some((each) => PADS.includes(each));
  const ends = [words.length, words.length - 1, words.length - 2].filter(
    (end) => end > 0 && words.slice(end).every(isPadding),
  );
  return ends.flatMap((end) =>
    [3, 2, 1].flatMap((length) => {
      if (length > end) return [];
      const name = [link ?? [], words.slice(end - length, end).map(({ text }) => text)].flat().join('_');
      return singularsOf(name).map((each): [string, Span] => [each, spanOf(words.slice(end - length))]);
    }),
  );
}

export const isPadded = ({ words }: Complement): boolean => words.every(({ text }) => PADS.includes(text));

/** The caption that a prompt is, if it says in one sentence what one or two are doing. */
export function captionIn({ scenes, prompt }: Story): Caption | undefined {
  const { beats, cast } = scenes.current;
  const [first, second] = cast;
  if (!isStaged(first) || scenes.all.length > 1) return undefined;
  const words = wordsOf(prompt);
  const after = (end: number): Word[] => words.filter(({ start }) => start >= end);
  const [joint, next] = after(first.words.end);
  const isJoined = isStaged(second) && joint?.text === 'and' && next?.start === second.words.start;
  const doers = beats[0]?.ongoing && beats[0].who.length > 0 ? beats[0].who : [first];
  const who = isJoined && doers.every((one) => one === first || one === second) ? [first, second] : doers;
  // In "a monkey DJing" the verb may have been taken for more of the noun.
  const sentence = (['words', 'noun'] as const)
    .map((span) => upTo(after(Math.max(...who.map((one) => one[span].end))), STOPS))
    .find((each) => verbIn(upTo(each, [','])));
  if (!sentence || who.length > 2) return undefined;
  const clause = upTo(sentence, [',']);
  const isOneMoment =
    !clause.some(({ text }) => SEQUELS.includes(text) || QUOTES.includes(text)) &&
    !sentence.some(({ text }) => SEQUELS.slice(0, 3).includes(text)) &&
    beats.every((beat) => beat.words.start <= sentence.at(-1)!.end);
  const [verb, rest] = verbIn(clause)!;
  return isOneMoment ? { ...spanOf(clause), who, verb, complements: complementsIn(rest) } : undefined;
}
