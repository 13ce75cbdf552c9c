import { CORE_EXTRAS } from '../../library/generated/core-extras.ts';
import { CORE } from '../../library/vocabulary/core.ts';
import { remembered } from '../remembered.ts';
import { Lexicon } from './lexicon.ts';
import { scan } from './scan.ts';
import { termsOf, type Term } from './terms.ts';

export interface Understanding {
  terms: Term[];
  english: boolean;
}

const loadDictionary = remembered<void, typeof import('../dictionary/consult.ts')>(
  () => import('../dictionary/consult.ts'),
);

let core: Lexicon | undefined;

export const coreLexicon = (): Lexicon => (core ??= new Lexicon([...CORE, CORE_EXTRAS]));

/** Finds what each word can mean. The dictionary is fetched only for a word that the core lacks. */
export async function understand(prompt: string): Promise<Understanding> {
  const words = scan(prompt);
  const terms: Term[] = [];
  for (const term of termsOf(words, coreLexicon())) {
    if (!term.known) return (await loadDictionary()).consultDictionary(words, prompt);
    terms.push(term);
  }
  return { terms, english: true };
}
