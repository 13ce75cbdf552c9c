import { compile, slotOf, type Facts, type Slot } from '../../rules.ts';
import { remembering } from '../../remembering.ts';
import type { Term } from '../words/terms.ts';
import { CLASS_RULES } from './class-rules.ts';
import { factsAbout, formOf, oddsOf, type Odds, type WordClass } from './classes.ts';
import { testOf, advance, START, type Progress } from './progress.ts';

export interface Tagged extends Term {
  is: WordClass;
  /** The rules that spoke for or against that class. */
  why: () => readonly Rule[];
}

interface Rule {
  before: (progress: Progress) => boolean;
  word: Slot;
  ahead: Slot[];
  score: number;
  reason: string;
}

/** One way to read the words so far. */
interface Path {
  score: number;
  progress: Progress;
  is?: WordClass;
  /** The rules that the word and those after it fit. */
  open?: Rule[];
  earlier?: Path;
}

/** A term as the rules see it. */
interface Profile {
  facts: Set<string>;
  /** With its likeliest class, for a word that is looked ahead at. */
  outlook: Facts;
  choices: { is: WordClass; odds: number; rules: Rule[] }[];
}

/** A path this far behind the best never catches up. */
const BEAM = 9;

const RULES = CLASS_RULES.map(([pattern, score, reason]): Rule => {
  const [before, word, ...ahead] = pattern.split(' ') as [string, string, ...string[]];
  return { before: compile(before, testOf), word: slotOf(word), ahead: ahead.map(slotOf), score, reason };
});

const STOP: Term = { text: '.', base: '.', known: true, joint: 'stop', start: 0, end: 0 };

const withClass = (facts: Set<string>, is: WordClass): Facts => new Set(facts).add(is);

function profileOf(term: Term): Profile {
  const odds: Odds = oddsOf(term);
  const facts = factsAbout(term, odds);
  if (term.via) facts.add('sided');
  const choices = (Object.entries(odds) as [WordClass, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([is, odds]) => {
      const classed = withClass(facts, is);
      return { is, odds, rules: RULES.filter(({ word }) => word(classed)) };
    });
  return { facts, outlook: withClass(facts, choices[0]!.is), choices };
}

/** Working out which rules a word can meet is most of the work. */
const rememberedProfileOf = remembering((_, term: Term) => profileOf(term));

const keyOf = ({ text, capital, hyphened, strange, usually }: Term): string =>
  capital || hyphened || strange || text.includes(' ')
    ? [text, capital, hyphened, strange, usually].join()
    : text;

const fits = (slot?: Slot, word?: Profile): boolean => !slot || (word !== undefined && slot(word.outlook));

/** The best way to each state of the sentence, after one more word. */
function step(paths: readonly Path[], term: Term, [word, ...ahead]: Profile[]): Path[] {
  const best = new Map<number, Path>();
  const form = formOf(term);
  let top = -Infinity;
  // With no choice to make, a score would decide nothing.
  const isForced = paths.length === 1 && word!.choices.length === 1;
  for (const { is, odds, rules } of word!.choices) {
    const open = isForced
      ? []
      : rules.filter(({ ahead: [next, after] }) => fits(next, ahead[0]) && fits(after, ahead[1]));
    for (const earlier of paths) {
      let score = earlier.score + odds;
      for (const rule of open) if (rule.before(earlier.progress)) score += rule.score;
      if (score <= top - BEAM) continue;
      top = Math.max(top, score);
      const progress = advance(earlier.progress, is, word!.facts, form);
      if (score > (best.get(progress.key)?.score ?? -Infinity))
        best.set(progress.key, { score, progress, is, open, earlier });
    }
  }
  return [...best.values()].filter(({ score }) => score > top - BEAM);
}

/** Gives each term the class that makes the whole passage score best (the Viterbi algorithm). */
export function tag(terms: readonly Term[]): Tagged[] {
  const ended = [...terms, STOP];
  const seen = ended.map((term) => rememberedProfileOf(keyOf(term), term));
  let paths: Path[] = [{ score: 0, progress: START }];
  ended.forEach((term, at) => (paths = step(paths, term, seen.slice(at, at + 3))));

  const chosen: Path[] = [];
  const best = paths.reduce((a, b) => (b.score > a.score ? b : a));
  for (let path = best.earlier!; path.earlier; path = path.earlier) chosen.push(path);
  chosen.reverse();
  return terms.map((term, at) => {
    const { is, open, earlier } = chosen[at]!;
    return Object.assign(term, {
      is: is!,
      why: () => open!.filter(({ before }) => before(earlier!.progress)),
    });
  });
}
