import { VERBS } from '../../../library/verbs/index.ts';
import { CONDITIONS, GROWTHS, OUTCOMES, OUTLOOKS, SHAPES } from '../../../library/vocabulary/makeovers.ts';
import { spanOf, type Span } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import type { Appearance } from './looks.ts';
import { CHANGES, MOST_WORDS } from './makeover-sign.ts';

export type Word = Tagged;

/** A clause that says how something is before and after a change. */
export interface Makeover {
  subject: Word[];
  before: Word[];
  after: Word[];
  pace?: 'slow' | 'fast';
  span: Span;
  words: Word[];
  /** Qualities that nothing here can show. */
  unread: Word[];
}

/** The words of a term one by one, so that the "rubber" of "rubber ball" is a material again. */
function wordsOf(term: Tagged): Word[] {
  const texts = term.text.split(' ');
  if (texts.length === 1 || term.color || term.finish) return [term];
  const { start, end, is, why } = term;
  return texts.map((text) => ({
    base: text,
    ...lexicon().lookUp([text]),
    text,
    start,
    end,
    is,
    why,
    known: true,
  }));
}

export const finishOf = ({ text, finish }: Word): Appearance['finish'] => finish ?? CONDITIONS.get(text);

export function qualitiesIn(words: readonly Word[]): Appearance {
  const last = <Value>(read: (word: Word) => Value): Value | undefined => words.map(read).findLast(Boolean);
  const qualities = {
    color: last(({ color }) => color),
    size: last(({ size, text }) => size ?? GROWTHS.get(text)),
    finish: last(finishOf),
  };
  return Object.fromEntries(Object.entries(qualities).filter(([, said]) => said));
}

const isQuality = (word: Word): boolean =>
  Object.keys(qualitiesIn([word])).length > 0 ||
  OUTCOMES.has(word.text) ||
  [OUTLOOKS, SHAPES].some((words) => words.has(word.text));

const isArticle = ({ text }: Word): boolean => /^(a|an|the)$/.test(text);

/** "The paper cup turned into a glass cup": the same noun twice, each after its material. */
function recast(subject: Word[], result: Word[]): Pick<Makeover, 'subject' | 'before' | 'after'> | undefined {
  const [before, after] = [subject, result].map((words) =>
    words.slice(0, words.slice(0, -1).findIndex(finishOf) + 1),
  );
  const isSame = subject.at(-1)?.base === result.at(-1)?.base;
  return isSame && after!.length > 0
    ? { subject: subject.slice(before!.length), before: before!, after: after! }
    : undefined;
}

/** The makeover that some terms open with. */
export function makeoverIn(terms: readonly Tagged[]): Makeover | undefined {
  const all = terms.slice(0, MOST_WORDS).flatMap(wordsOf);
  const stop = all.findIndex(
    ({ text, joint }) => /^(as|while|when)$/.test(text) || /^(stop|comma|then)$/.test(joint ?? ''),
  );
  const clause = stop < 0 ? all : all.slice(0, stop);
  const words = clause.filter((word) => !isArticle(word) && !word.pace);
  const at = words.findIndex(({ text }) => CHANGES.test(text));
  if (at < 1 || (stop < 0 && terms.length > MOST_WORDS)) return undefined;
  // "Erodes and changes" is one change, but "spins and changes" is two events.
  const isPaired = words[at - 1]!.text === 'and';
  if (isPaired && !/^(change|consume|switch|)$/.test(VERBS.get(words[at - 2]?.verb ?? '')?.kind ?? ''))
    return undefined;
  const subject = words.slice(0, isPaired ? at - 2 : at);
  const [link, ...said] = words.slice(at + 1).filter(({ base }) => !/^(colou?r|size)$/.test(base));
  const to = said.findIndex(({ text }, index) => index > 0 && text === 'to');
  const parts =
    link?.text === 'from' && to > 0
      ? { subject, before: said.slice(0, to), after: said.slice(to + 1) }
      : link?.text === 'into' && recast(subject, said);
  // "To green in the park" and "to red and runs" say more than this can read.
  const saysMore = parts && parts.after.slice(1).some(({ link: via, joint }) => via ?? joint);
  if (!parts || parts.subject.length === 0 || saysMore) return undefined;
  const unread = [...parts.before, ...parts.after].filter((word) => !isQuality(word) && !word.filler);
  // "Goes from the red house to the blue one" is a journey.
  if (unread.some((word) => word.is === 'noun' && (thingOf(word) ?? word.place ?? word.number)))
    return undefined;
  return {
    ...parts,
    unread,
    pace: clause.find(({ pace }) => pace)?.pace,
    span: spanOf(clause),
    words: clause,
  };
}
