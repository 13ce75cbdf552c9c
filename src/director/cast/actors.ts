import { loadThing } from '../../library/load.ts';
import type { Thing } from '../../library/model.ts';
import type { Color } from '../../library/vocabulary/looks.ts';
import { joinsList, type Classed } from '../read/classify.ts';
import { articleOf, isKeyword, isNounPhrase, type NounPhrase, type Phrase } from '../read/phrases.ts';
import { remembered } from '../remembered.ts';
import { countOf, SOME } from './counts.ts';
import { partyOf } from './parties.ts';
import { isA, isLiving, type Actor, type Look } from './scene.ts';

/** Things past this many in a passage could not reach the stage, so they are never fetched. */
const MAX_AUDITIONS = 24;

const thingCalled = remembered(loadThing);

export type Things = ReadonlyMap<string, Thing>;

export const nameOf = (noun: Classed): string => noun.thing ?? noun.standIn!;

export async function loadThings(phrases: readonly Phrase[]): Promise<Things> {
  const names = new Set(
    phrases
      .filter(isNounPhrase)
      .flatMap((phrase) => [
        ...[...phrase.named, ...(phrase.gear?.named ?? [])].map(nameOf),
        ...partyOf(phrase),
      ]),
  );
  const entries = [...names]
    .slice(0, MAX_AUDITIONS)
    .map(async (name) => [name, await thingCalled(name)] as const);
  return new Map(await Promise.all(entries));
}

/** The words of a phrase that say how `noun` looks. A diamond-shaped sign is not made of diamond. */
const describing = ({ terms, colours = [] }: NounPhrase, noun?: Classed): Classed[] =>
  [...terms, ...colours].filter((term, at) => term !== noun && terms[at + 1]?.text !== 'shaped');

/** The colours that several things take in turn. "Black and white cows" are each of both, so have none. */
function assortmentOf(phrase: NounPhrase, noun: Classed): Color[] {
  const colors = [...new Set(describing(phrase, noun).flatMap((term) => term.color ?? []))];
  const isListed = describing(phrase, noun).some((term) => joinsList(term.grammar));
  return isListed && colors.length > (colors.includes('white') ? 2 : 1) ? colors : [];
}

/** The colour, size and finish that a phrase gives to `noun`. What it does not say is left out. */
export function lookOf(phrase: NounPhrase, noun?: Classed): Look {
  const words = describing(phrase, noun);
  const color = words.find((term) => term.color)?.color;
  const size = words.find((term) => term.size)?.size;
  const finish = phrase.finish ?? words.find((term) => term.finish)?.finish;
  return { ...(color && { color }), ...(size && { size }), ...(finish && { finish }) };
}

/** Which of a run of nouns are on stage: the hat of "a cowboy hat", but all of "dragon robot alien". */
function stagedNouns(phrase: NounPhrase, things: Things): Classed[] {
  const categoryOf = (noun?: Classed): string | undefined => noun && things.get(nameOf(noun))?.category;
  const head = phrase.named.at(-1);
  if (!head || !categoryOf(head)) return [];
  const others = phrase.named.slice(0, -1).filter(categoryOf);
  const isPerson = categoryOf(head) === 'person';
  // A panda chef is a panda, and a lion statue is a stone lion.
  const animal = others.find(
    (noun) => categoryOf(noun) === 'animal' || (head.gear && categoryOf(noun) === 'creature'),
  );
  if (animal && (isPerson || head.finish)) return [animal];
  if (phrase.terms.some((term) => term.is === 'article' || term.number || term.text === "'s")) return [head];
  const isList = others.filter((noun) => noun.thing).length > 1;
  return [
    ...others.filter(
      (noun) => isList || isKeyword(noun) || (categoryOf(noun) === 'animal' && categoryOf(head) !== 'food'),
    ),
    head,
  ];
}

/** A laptop's "its keyboard" is only a part of it, and a cub's "its mother" is another bear. */
export function belongingTo(owner: Actor | undefined, actor: Actor, phrase: NounPhrase): Actor[] {
  if (!owner || isA(owner, 'person')) return [actor];
  const noun = phrase.named.at(-1)!;
  if (noun.kind === 'kin')
    return [
      {
        ...actor,
        name: owner.name,
        thing: owner.thing,
        match: 'synonym',
        size: noun.size,
        members: undefined,
      },
    ];
  const isPart = !noun.thing || !(isLiving(owner) || isLiving(actor));
  return isPart && articleOf(phrase)?.text === 'its' ? [] : [actor];
}

/** The actors that a noun phrase asks for. */
export function actorsOf(phrase: NounPhrase, things: Things, prompt: string): Actor[] {
  const { terms } = phrase;
  const nouns = stagedNouns(phrase, things);
  return nouns.map((noun) => {
    const name = nameOf(noun);
    const count = countOf(phrase, noun);
    const isRobotic = nouns.length === 1 && terms[terms.indexOf(noun) - 1]?.thing === 'robot';
    const actor: Actor = {
      name,
      thing: things.get(name)!,
      words: prompt.slice(terms[0]!.start, terms.at(-1)!.end),
      noun: prompt.slice(noun.start, noun.end).replace(/\s+of$/i, ''),
      match: !noun.thing ? 'stand-in' : noun.base === name ? 'exact' : 'synonym',
      count: count ?? (noun.ending === 's' ? SOME : 1),
      counted: count !== undefined,
      verb: terms.find((term) => term.is === 'modifier' && term.ending === 'ing' && !term.camera)?.verb,
      depth: phrase.depth,
      ...(isRobotic && { finish: 'metal' }),
      ...lookOf(phrase, noun),
    };
    const party = noun === phrase.named.at(-1) ? partyOf(phrase).filter((name) => things.has(name)) : [];
    if (party.length > 1)
      actor.members = party.map((name) => ({
        ...actor,
        name,
        thing: things.get(name)!,
        match: noun.thing ? 'synonym' : 'stand-in',
      }));
    const colors = actor.count > 1 && !actor.members ? assortmentOf(phrase, noun) : [];
    if (!actor.counted) actor.count = Math.max(actor.count, colors.length);
    if (colors.length > 0) actor.members = colors.map((color) => ({ ...actor, color }));
    return actor;
  });
}
