import { loadThing } from '../../library/load.ts';
import type { Thing } from '../../library/model.ts';
import type { Classed } from '../read/classify.ts';
import { articleOf, isNounPhrase, type NounPhrase, type Phrase } from '../read/phrases.ts';
import { isLiving, type Actor, type Look } from './scene.ts';

/** How many a bare plural is. */
export const SOME = 3;

/** Things past this many in a passage could not reach the stage, so they are never fetched. */
const MAX_AUDITIONS = 24;

export type Things = ReadonlyMap<string, Thing>;

export const nameOf = (noun: Classed): string => noun.thing ?? noun.standIn!;

export async function loadThings(phrases: readonly Phrase[]): Promise<Things> {
  const names = new Set(phrases.filter(isNounPhrase).flatMap(({ named }) => named.map(nameOf)));
  const entries = [...names]
    .slice(0, MAX_AUDITIONS)
    .map(async (name) => [name, await loadThing(name)] as const);
  return new Map(await Promise.all(entries));
}

/** "Two hundred and fifty", "a dozen", "a herd of": undefined when the phrase does not say. */
function countOf(phrase: NounPhrase, noun: Classed): number | undefined {
  const { terms } = phrase;
  let number: number | undefined;
  for (const term of terms) {
    const value = Number(term.base === 'dozen' && number ? 12 : term.number);
    if (!value) continue;
    const multiplies = !/^\d/.test(term.text) && (value >= 100 || term.base === 'dozen');
    number = multiplies ? (number ?? 1) * value : (number ?? 0) + value;
  }
  const group = terms.find((term) => term.group);
  const isSingular = noun.ending !== 's' && !group;
  // The digits of "a 1965 car" and "a 5 year old" count nothing.
  if (number && !(isSingular && (articleOf(phrase)?.grammar === 'a' || number > 1800)))
    return Math.min(number, Number.MAX_SAFE_INTEGER);
  if (group) return group.base === 'pair' && noun.ending !== 's' ? 1 : Number(group.group);
  return isSingular && articleOf(phrase) ? 1 : undefined;
}

export function lookOf({ terms, finish }: NounPhrase, noun?: Classed): Look {
  const words = terms.filter((term) => term !== noun && term.ending !== 'y');
  const look: Look = {};
  const color = words.find((term) => term.color)?.color;
  const size = words.find((term) => term.size)?.size;
  const material = finish ?? words.find((term) => term.finish)?.finish;
  if (color) look.color = color;
  if (size) look.size = size;
  if (material) look.finish = material;
  return look;
}

/** Which of a run of nouns are on stage: the hat of "a cowboy hat", but all of "dragon robot alien". */
function stagedNouns(phrase: NounPhrase, things: Things): Classed[] {
  const nouns = phrase.named.filter((noun) => things.has(nameOf(noun)));
  const head = nouns.pop();
  if (!head || head !== phrase.named.at(-1)) return [];
  const thingOf = (noun: Classed): Thing => things.get(nameOf(noun))!;
  // A panda chef is a panda.
  const animal = nouns.find((noun) => thingOf(noun).category === 'animal');
  if (animal && thingOf(head).category === 'person') return [animal];
  const isList = phrase.terms.every((term) => term.is !== 'article' && !term.number && term.text !== "'s");
  const listed = nouns.filter(
    (noun) =>
      nouns.length > 1 ||
      noun.thing === 'car' ||
      (isLiving({ thing: thingOf(noun) }) && thingOf(noun).category !== 'person'),
  );
  return isList ? [...listed, head] : [head];
}

/** The actors that a noun phrase asks for. */
export function actorsOf(phrase: NounPhrase, things: Things, prompt: string): Actor[] {
  const { terms } = phrase;
  const nouns = stagedNouns(phrase, things);
  return nouns.map((noun) => {
    const name = nameOf(noun);
    const count = countOf(phrase, noun);
    const isRobotic =
      nouns.length === 1 && phrase.named.some((other) => other !== noun && other.thing === 'robot');
    return {
      name,
      thing: things.get(name)!,
      words: prompt.slice(terms[0]!.start, terms.at(-1)!.end),
      noun: prompt.slice(noun.start, noun.end),
      match: !noun.thing ? 'stand-in' : noun.base === name ? 'exact' : 'synonym',
      count: count ?? (noun.ending === 's' ? SOME : 1),
      counted: count !== undefined,
      verb: terms.find((term) => term.is === 'modifier' && term.ending === 'ing' && !term.camera)?.verb,
      ...(isRobotic && { finish: 'metal' }),
      ...lookOf(phrase, noun),
    };
  });
}
