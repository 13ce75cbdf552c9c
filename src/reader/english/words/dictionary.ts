// The lexicon that prompts are read with. It holds only the pages that some prompt has needed.
import { IRREGULAR_PASTS } from '../../../library/vocabulary/irregulars.ts';
import { listOf } from '../../../library/vocabulary/lists.ts';
import { factsOf, literally, wordOf, type Facts, type Verdict } from '../../rules.ts';
import { Book } from './book.ts';
import { basesOf } from './inflection.ts';
import { Lexicon } from './lexicon.ts';
import { DICTIONARY, FRONT_PAGE, GUIDE_WORDS, type DictionaryPage } from './pages/opened.ts';
import { isOnFrontPage, pageAmong } from './pages/guide.ts';
import { remembering } from '../../remembering.ts';
import { Rulebook } from './rulebook.ts';
import type { ResultOf, Table } from './tables/index.ts';

const guideWords = GUIDE_WORDS.split(' ');

/** Stops a reading that needs a page, or some code, which has not been fetched. */
class Missing extends Error {
  readonly fetch: () => Promise<unknown>;

  constructor(fetch: () => Promise<unknown>) {
    super('A word was looked up outside `withDictionary`.');
    this.fetch = fetch;
  }
}

/** Code that few prompts need. Like a page, it is fetched when a reading first asks for it. */
export function onDemand<Code>(load: () => Promise<Code>): () => Code {
  let code: Code | undefined;
  return () => {
    if (code) return code;
    throw new Missing(async () => (code = await load()));
  };
}

const pagesOf = remembering((phrase) => (isOnFrontPage(phrase) ? [] : [pageAmong(guideWords, phrase)]));

const pagesOfForms = remembering((word) =>
  [...basesOf(word), IRREGULAR_PASTS.get(word) ?? word].flatMap((form) => pagesOf(form)),
);

function insistOnPage(phrase: string): void {
  for (const page of pagesOf(phrase)) if (book.lacks(page)) throw new Missing(() => book.open([page]));
}

const words = new Lexicon([], insistOnPage);
const others = new Set<string>();
const rulebook = new Rulebook();

function learn(page: DictionaryPage): void {
  words.add([page.words]);
  rulebook.add(page.rules);
  for (const word of listOf(page.others)) others.add(word);
}

const book = new Book(DICTIONARY, learn);
learn(FRONT_PAGE);

/** Its `lookUp` may be called only inside `withDictionary`. */
export const lexicon = (): Lexicon => words;

/** With every page fetched, so that it can be asked anything at any time. */
export async function wholeLexicon(): Promise<Lexicon> {
  await book.open();
  return words;
}

/** Whether a word is in the dictionary, with a meaning or without. */
export const isListed = (word: string): boolean => words.sensesOf(word) !== undefined || others.has(word);

/** The first rule of a table in `tables/` that fits. Like `lookUp`, it may be called only inside `withDictionary`. */
export function ruleOf<Name extends Table>(
  table: Name,
  first: ReadonlySet<string>,
  ...others: Facts[]
): Verdict<ResultOf<Name>> | undefined {
  for (const fact of first) if (fact.startsWith('"')) insistOnPage(wordOf(fact));
  return rulebook.first(table, first, others);
}

/** What a table says of a word alone. */
export const listedIn = <Name extends Table>(table: Name, word?: string): ResultOf<Name> | undefined =>
  word ? ruleOf(table, factsOf(literally(word)))?.result : undefined;

/** Fetches, side by side, the pages that a text's words are on in any of their forms. */
export function fetchPagesFor(text: string): Promise<void> {
  const typed = [...new Set(text.toLowerCase().match(/[a-z]+/g))];
  return book.open(typed.flatMap((word) => pagesOfForms(word)));
}

/**
 * Does some work that looks up the words of a text. A rule may also look up a word that was not typed, such as a
 * verb's prop. If its page is missing, that is fetched and the work starts again, so it must change nothing outside it.
 */
export async function withDictionary<Result>(text: string, work: () => Promise<Result>): Promise<Result> {
  // The work starts meanwhile, so that a page's first reading is two short tasks and not one long one.
  const fetching = Promise.allSettled([fetchPagesFor(text)]);
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      await Promise.all([error.fetch(), fetching]);
    }
  }
}
