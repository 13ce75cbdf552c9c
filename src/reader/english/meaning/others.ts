import { isCalled } from '../../../screenplay/terms.ts';
import { isStaged } from '../../draft/draft.ts';
import { typed } from '../../span.ts';
import type { Tagged } from '../grammar/tag.ts';
import { traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { type Cast, is, type Referent } from './cast.ts';
import { bringOn, introduce, introducePerson } from './introduce.ts';
import type { Mention } from './mention.ts';
import { antecedentsOf, possessorOf } from './pronouns.ts';
import { byOrdinal } from './recognise.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';
import type { Member } from '../../../script/script.ts';

/** "Another", "the other": one more like the doer. */
export function byOtherness(mention: Mention, { named = [], context }: Use, story: Story): Referent[] {
  const { cast } = story;
  // "Each points at the other".
  if (
    mention.noun!.text === 'the other' &&
    named.length > 1 &&
    named.every((one) => cast.subjects.includes(one))
  )
    return [];
  const taken = named.length > 0 && !(context?.has('by') && cast.subjects.length > 0) ? named : cast.subjects;
  // "From one box to another".
  const model =
    taken.findLast(({ words }) => /^one\s/i.test(typed(story.prompt, words))) ??
    (context?.has('on') ? taken.findLast(isStaged) : taken.find(isStaged));
  const thing = mention.thing ?? model?.member.thing;
  if (!thing) return [];
  // "The rest", "the others".
  if (/(rest|others|(two|three) more)$/.test(mention.noun!.text) && !mention.thing) {
    // What is done to "the rest" is done to what was last handled.
    const handled =
      named.length > 0 && cast.recent.find((one) => one.isActive && isStaged(one) && !is(one, 'living'));
    if (handled) return [handled];
    const group = cast.recent.find((one) => one.isPlural && (one.isPicked || one.member.thing === thing));
    const noun = { ...mention.noun!, plural: true };
    const rest = { ...mention, noun, terms: [noun], thing, match: 'synonym' as const };
    return [bringOn(group ?? introduce(rest, story), rest, story)];
  }
  const pair = cast.recent.find(({ member }) => member.thing === thing && member.count === 2);
  const pool = pair ? cast.split(pair).toReversed() : cast.recent;
  const free = pool.filter((one) => one.member.thing === thing && !one.isPlural);
  const isNew =
    mention.phrase.terms[0]!.text === 'another' &&
    !pair &&
    (named.length === 0 || !traitsOf(thing).has('living'));
  // "A fox and a wolf meet. One howls, and the other runs".
  const unlike =
    mention.noun!.text === 'the other' && is(model, 'living')
      ? cast.recent.filter((one) => is(one, 'living') && !one.isPlural)
      : [];
  // But beside "one person" the other is a person too.
  const isPaired = model && /^one\s/i.test(typed(story.prompt, model.words));
  const known = isNew
    ? undefined
    : [...free, ...(isPaired ? [] : unlike)].find((one) => !taken.includes(one));
  const other = known ?? introduce(mention.thing ? mention : { ...mention, thing, match: 'synonym' }, story);
  return [bringOn(other, mention, story)];
}

/** The one who tells the story, who is cast only once the words need them. */
export function narratorOf(mention: Mention, story: Story): Referent {
  const known = story.cast.all.find(({ called }) => called.has('i'));
  const narrator = known ?? introducePerson(mention, 'either', story);
  narrator.called.add('i');
  return narrator;
}

/** "We" is the narrator and whoever was last with them. */
function company(mention: Mention, story: Story): Referent[] {
  const companion = story.cast.recent.find((one) => is(one, 'living') && !one.called.has('i'));
  return [narratorOf(mention, story), companion ?? introducePerson(mention, 'either', story)];
}

/** "Everyone" is all the living. If that is only whoever acted last, it is some onlookers. */
function everyone(mention: Mention, story: Story): Referent[] {
  const { cast, scenes } = story;
  const living = cast.all.filter(
    (one) => is(one, 'living') && scenes.current.cast.has(one) && !one.individuals,
  );
  if (living.length > 1 || living[0]?.isPlural) return living;
  // A story of animals and things has no onlookers.
  if (living[0] && !is(living[0], 'person') && scenes.current.cast.size > 3) return living;
  const noun = { ...mention.noun!, plural: true, thing: 'person' };
  const people = { ...mention, noun, terms: [noun], thing: 'person', match: 'synonym' as const };
  return [bringOn(introduce(people, story), people, story)];
}

/** The pronouns that may bring somebody new on stage. */
export function byRarerPronoun(mention: Mention, use: Use, story: Story): Referent[] {
  const { pronoun, text } = mention.noun!;
  if (pronoun === 'other') return byOtherness(mention, use, story);
  if (pronoun === 'i') return [narratorOf(mention, story)];
  if (pronoun === 'we') return company(mention, story);
  if (text !== 'something') return everyone(mention, story);
  // What is only "something" is still seen to be handled.
  return ['take', 'put', 'give', 'send'].some((kind) => use.context?.has(kind))
    ? [bringOn(introduce({ ...mention, thing: 'box', match: 'stand-in' }, story), mention, story)]
    : [];
}

/** What each builds for itself, when the words leave it out. */
const HOME = { member: { thing: 'house' } };

/** What each group is mostly of. */
const GROUPED: Record<string, string> = { flock: 'sheep', herd: 'cow', swarm: 'bee' };

/** "Its pod", "her herd": more of the owner's own kind. */
function kindredOf(mention: Mention, group: Tagged, use: Use, story: Story): Referent[] {
  const determiner = mention.phrase.determiner?.determiner;
  // "The whole row" is of what was last named.
  const things = story.cast.recent.filter((one) => isStaged(one) && !is(one, 'living'));
  if (determiner === 'the' && /^(row|pile|stack|bunch)$/.test(group.base))
    return [things.find(({ isPlural }) => isPlural) ?? things[0] ?? []].flat();
  const owner =
    possessorOf(determiner, story.cast, use.doers ?? []) ??
    (determiner === 'the' ? story.cast.recent.find((one) => is(one, 'animal')) : undefined);
  if (!isStaged(owner)) return [];
  // The flock that a dog herds is not of dogs.
  const isOthers =
    determiner === 'the' &&
    use.doers?.includes(owner) &&
    ['chase', '"circle"', 'from'].some((fact) => use.context?.has(fact));
  const thing = (isOthers && GROUPED[group.base]) || owner.member.thing;
  const kindred = { ...mention, noun: group, thing, match: 'synonym' as const };
  return [bringOn(introduce(kindred, story), kindred, story)];
}

/** "A blue one", "built his from sticks": another of the last thing that was named. */
function oneMore(mention: Mention, use: Use, story: Story): Referent[] {
  const { recent } = story.cast;
  const isBuilt = use.context?.has('"build"') || use.context?.has('"make"');
  const model =
    recent.find((one) => isStaged(one) && !is(one, 'living')) ?? (isBuilt ? HOME : recent.find(isStaged));
  if (!model) return [];
  const kind = model.member.thing!.split(' ').at(-1)!;
  const thing =
    (traitsOf(model.member.thing).has('building') && lexicon().lookUp([kind])?.thing) || model.member.thing;
  const noun = { ...mention.terms.at(-1)!, base: kind, number: undefined, plural: false };
  const another = {
    ...mention,
    thing,
    noun,
    match: 'synonym' as const,
    terms: [...mention.terms.slice(0, -1), noun],
  };
  return [bringOn(introduce(another, story), another, story)];
}

/** "One builds a hut, one digs a hole": each is the next that has not yet acted alone. */
const nextOf = (individuals: Referent[], { scenes }: Story): Referent | undefined =>
  individuals.find((one) => !scenes.current.beats.some(({ who }) => who.includes(one))) ?? individuals[0];

/** "Some marbles roll, and the green one wins". */
function colorOne(color: Member['color'], cast: Cast): Referent | undefined {
  const group = cast.recent.find(({ isPlural }) => isPlural);
  const one = group && cast.split(group).find(({ member, isPlural }) => !member.color && !isPlural);
  if (one) one.member.color = color;
  return one;
}

/** "One of them". Things are not told apart, so one of them is the whole heap. */
export function someOf(several: Referent[], { text }: Tagged, story: Story): Referent[] {
  if (several.length === 1 && !is(several[0], 'living'))
    return [Object.assign(several[0]!, { isPicked: true })];
  const all = several.flatMap((one) => story.cast.split(one));
  return text.startsWith('two') ? all.slice(0, 2) : [nextOf(all, story)!];
}

/** "One", "the second", "the red one": a phrase that leaves its noun out. */
export function byEllipsis(mention: Mention, use: Use, story: Story): Referent[] {
  const { cast } = story;
  const { terms, phrase } = mention;
  const isOne = terms.at(-1)!.text === 'one';
  const determiner = phrase.determiner?.determiner;
  if (
    (isOne && (determiner === 'a' || determiner === 'another')) ||
    (terms.length === 1 && /^(his|her|their)$/.test(determiner ?? '') && !use.context?.has('give'))
  )
    return oneMore(mention, use, story);
  if (terms.at(-1)!.group) return kindredOf(mention, terms.at(-1)!, use, story);
  // "The other two".
  const others =
    determiner === 'another' && terms.at(-1)!.number && cast.recent.find(({ isPlural }) => isPlural);
  if (others) return [others];
  // "The two".
  if (determiner === 'the' && terms.at(-1)!.number === '2') return antecedentsOf('they', cast, []);
  const color = terms.find((term) => term.color)?.color;
  const group = cast.recent.find(
    (one) => one.isPlural && (is(one, 'living') || (!use.doers && cast.subjects.includes(one))),
  );
  const pair = cast.subjects.length > 1 ? cast.subjects : [];
  const pick = (): Referent | undefined =>
    color
      ? (cast.recent.find((one) => isCalled(one.member.color, color)) ?? colorOne(color, cast))
      : nextOf(group ? cast.split(group) : pair, story);
  // "Chases the bubbles, and pops one".
  const several = [cast.object, ...(group ? [] : cast.recent)].find((one) => one?.isPlural);
  const things = use.doers && !color ? (several ?? (group ? undefined : cast.object)) : undefined;
  // "In the second, he crossed a maze".
  const nth = story.isProse && use.isPassing ? undefined : byOrdinal(mention, cast);
  const known = nth ?? (isOne ? (things ?? pick()) : undefined);
  if (known) story.ledger.credit(phrase, 'thing', known);
  if (known?.isPlural) known.isPicked = true;
  return known ? [known] : [];
}
