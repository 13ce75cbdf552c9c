import { isCalled } from '../../screenplay/terms.ts';
import { WORLD_FACTS } from '../../library/generated/facts.ts';
import { VERBS } from '../../library/verbs/index.ts';
import { IRREGULAR_PASTS } from '../../library/vocabulary/irregulars.ts';
import { spelledOut, type Script } from '../../script/script.ts';
import { read } from '../read.ts';
import { blank, typed, type Span } from '../span.ts';
import { tokensOf } from '../tokens.ts';
import { passagesIn } from './labels.ts';
import { thingOf, traitsOf } from './things.ts';
import { lexicon, withDictionary } from './words/dictionary.ts';
import { basesOf } from './words/inflection.ts';
import { lookUp } from './words/look-up.ts';
import { quietened, scan } from './words/scan.ts';
import { termsOf, type Term } from './words/terms.ts';

/** A word or phrase that a prompt must ask for, or a list of which any one will do. */
export type Keyword = string | readonly string[];

const formsOf = (word: string): string[] => [...basesOf(word), IRREGULAR_PASTS.get(word) ?? word];

const isFormOf = (word: string, others: readonly string[]): boolean =>
  formsOf(word).some((form) => others.some((other) => formsOf(other).includes(form)));

/** The words of a term that count by themselves. A police car is a car, but a hot dog is no dog, nor a sea lion a lion. */
function freeWordsOf(term: Term, wanted: readonly string[]): string[] {
  const words = term.text.split(' ');
  const thing = thingOf(term);
  if (!thing || words.length === 1 || words.every((word) => isFormOf(word, wanted))) return words;
  const [first, head] = [words[0]!, words.at(-1)!].map((word) => lexicon().lookUp([word]));
  const [category] = traitsOf(thingOf(head));
  const isKindOfHead = traitsOf(thing).has(category!) && !(first?.place && traitsOf(thing).has('living'));
  return isKindOfHead ? words.slice(-1) : [];
}

/** From each "not" to the noun that it denies: "not a dog", "not in space". */
function negationsAmong(terms: readonly Term[]): Span[] {
  return terms.flatMap((term, at) => {
    if (term.marker !== 'not' || /^(only|just)$/.test(terms[at + 1]?.text ?? '')) return [];
    const last = terms
      .slice(at)
      .find((each) => thingOf(each) ?? each.place ?? each.verb ?? each.joint ?? !each.known);
    return last && !last.joint ? { start: term.start, end: last.end } : [];
  });
}

/** The prompt without what it asks to have left out. */
async function affirmed(prompt: string): Promise<string> {
  const quiet = quietened(prompt);
  const denials: Span[] = [
    ...(await read(prompt)).sources.filter(({ gives }) => gives === 'absence'),
    ...passagesIn(quiet).filter(({ purpose }) => purpose === 'ignored'),
    ...negationsAmong(termsOf(scan(quiet))),
  ];
  return denials.reduce(
    (text, span) => text.slice(0, span.start) + blank(typed(text, span)) + text.slice(span.end),
    quiet,
  );
}

/** Whether the script has what a term names. A stand-in is not the thing itself, nor a hint the place. */
function stages({ cast = [], scenes = [] }: Script, term: Term): boolean {
  const beats = scenes.flatMap((scene) => scene.beats ?? []);
  const looks = [
    ...cast,
    ...cast.flatMap(({ mix = [] }) => mix),
    ...beats.flatMap(({ becomes }) => becomes ?? []),
  ];
  const items = cast.flatMap(({ wears = [], has = [] }) => [...wears, ...has].map(spelledOut));
  const isWorld = (world?: string): boolean =>
    world === term.place || WORLD_FACTS[term.place!]?.byDay === world;
  const found = [
    [...looks, ...items].some(({ thing }) => thing && (thing === term.thing || thing === term.part)),
    term.color && [...looks, ...items].some(({ color }) => isCalled(color, term.color!)),
    term.verb && beats.some(({ does }) => VERBS.get(does) === VERBS.get(term.verb!)),
    term.feels && [...cast, ...beats].some(({ feels }) => feels === term.feels),
    term.place && scenes.some(({ world }) => world && isWorld(world)),
    term.weather && scenes.some(({ weather }) => weather === term.weather),
    term.hour && !term.thing && scenes.some(({ hour }) => hour === term.hour),
  ];
  return found.some(Boolean);
}

async function lackingIn(prompt: string, keywords: readonly Keyword[], written?: Script): Promise<Keyword[]> {
  const asked = await affirmed(prompt);
  const script = written ?? (await read(asked)).script;
  const wanted = keywords.flat().flatMap(tokensOf);
  const said = termsOf(scan(asked)).flatMap((term) =>
    term.text.includes(' ') ? freeWordsOf(term, wanted) : [term.text, typed(asked, term)],
  );
  const words = said.flatMap(tokensOf);
  const isSaid = (text: string): boolean =>
    tokensOf(text).length > 0 ? tokensOf(text).every((word) => isFormOf(word, words)) : said.includes(text);
  const isMet = async (phrase: string): Promise<boolean> => {
    // What has no words at all, such as "?!", is looked for as it is.
    if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(phrase)) return prompt.includes(phrase.trim());
    if (isSaid(phrase.trim())) return true;
    const [terms = []] = (await lookUp([scan(phrase)], phrase)).terms;
    const meant = terms.filter(({ determiner }) => !determiner);
    return meant.length > 0 && meant.every((term) => isSaid(term.text) || stages(script, term));
  };
  const met = await Promise.all(keywords.map((keyword) => Promise.all([keyword].flat().map(isMet))));
  return keywords.filter((_, at) => !met[at]!.includes(true));
}

/**
 * The keywords that a prompt does not ask for, either by their own words in any inflection or by others that stage them.
 * `written` is the script that a host's writer made of it, if one did.
 */
export const keywordsLackingIn = (
  prompt: string,
  keywords: readonly Keyword[],
  written?: Script,
): Promise<Keyword[]> =>
  withDictionary([prompt, ...keywords.flat()].join(' '), () => lackingIn(prompt, keywords, written));
