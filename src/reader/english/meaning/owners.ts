import { isStaged } from '../../draft/draft.ts';
import { factsOf, firstOf, literally } from '../../rules.ts';
import { isPlural } from '../grammar/classes.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isLiving, isModelled, thingOf, traitsOf } from '../things.ts';
import { ruleOf } from '../words/dictionary.ts';
import { lazily, factsOfReferent, is, type Cast, type Referent } from './cast.ts';
import type { Mention } from './mention.ts';
import type { Use } from './use.ts';

const isPartOf = ({ base }: Tagged, whole: Referent): boolean =>
  Boolean(ruleOf('whole', factsOf(literally(base)), lazily(whole)));

const isEndOf = ({ base }: Tagged): boolean => /^(tip|end|edge|top|corner|bottom|cover|inside)$/.test(base);

/** In "a bird lands on a scarecrow and pecks its hat", "its" is not the doer's. */
export function victimOf(
  { noun, thing, phrase }: Mention,
  { context, doers }: Use,
  { goal, object }: Cast,
): Referent | undefined {
  const other = goal ?? object;
  const isTheirs = other && (isPartOf(noun!, other) || traitsOf(thing).has('wearable'));
  // Whoever goes to a dog and touches its nose touches the dog's.
  if (
    phrase.determiner?.determiner === 'its' &&
    context?.has('touch') &&
    is(doers?.[0], 'person') &&
    is(other, 'animal')
  )
    return other;
  // "Lightning strikes a tree, and its top catches fire".
  const isHit = context?.has('after-blow') && !is(object, 'person') ? object : undefined;
  return phrase.determiner?.determiner !== 'its'
    ? undefined
    : context?.has('strike') && isTheirs && !context.has('subject')
      ? other
      : isHit;
}

/** What a noun is to its owner. Slots: the owner, and the noun. */
export const belongingRule = firstOf<'part' | 'home' | 'sibling' | 'kin' | 'parent' | 'apart'>([
  ['thing "shadow"|"clone"|"double"', 'kin', 'looks like its owner'],
  ['* detached+!"lid"+!"cap"+!"cork"+!"foot"+!"hand"', 'apart', 'comes off its owner'],
  ['"chick" "shell"', 'apart', 'is what it hatches from'],
  ['person "flipper"', 'apart', 'is worn'],
  ['animal+!"elephant" "trunk"', 'apart', 'is a tree’s'],
  ['* body|aspect|writing|piece', 'part', 'is part of its owner'],
  ['* "piece"|"slice"|"half"+the', 'part', 'is what is left of its owner'],
  ['* "drawing"+the', 'part', 'is what was drawn'],
  ['!person part+!living', 'part', 'is part of its owner'],
  ['housed "door"|"window"|"roof"|"chimney"|"wall"', 'home', 'is part of its owner’s house'],
  ['plant loose+"leaf"|"petal"|"leaves"|"seed"|food', 'apart', 'comes off its owner'],
  ['!living detail|fitting|amount|contents', 'part', 'is part of its owner'],
  ['hollow drink+the', 'part', 'is what is in it'],
  ['animal "coat"+!wear+!put+!take', 'part', 'is its fur'],
  ['!living its+!living+!wearable+!"anchor"+!stand', 'part', 'is part of its owner'],
  ['grouped "brother"|"sister"|"sibling"|"friend"', 'sibling', 'is another of the same group'],
  ['thing+!person kin', 'kin', 'is of its owner’s own kind'],
  ['named "mother"|"father"|"mom"|"mum"|"dad"|"mummy"|"mommy"|"daddy"|"teacher"', 'parent', 'has a child'],
]);

export const homeOf = (owner: Referent, { all }: Cast): Referent | undefined =>
  all.findLast((one) => one.owner === owner && is(one, 'building'));

const groupOf = (one: Referent, { all }: Cast): Referent[] | undefined =>
  one.individuals ?? all.find(({ individuals }) => individuals?.includes(one))?.individuals;

/** "His brother" is the next of the three pigs, and "their brother" the last. */
export function siblingOf(owner: Referent, cast: Cast): Referent {
  const group = groupOf(owner, cast)!;
  return group.includes(owner) ? group[(group.indexOf(owner) + 1) % group.length]! : group.at(-1)!;
}

export function belongingOf(
  { noun, phrase, thing }: Mention,
  owner: Referent,
  cast: Cast,
  { context }: Use,
): ReturnType<typeof belongingRule> {
  return belongingRule(
    factsOf(
      ...factsOfReferent(owner),
      homeOf(owner, cast) && 'housed',
      groupOf(owner, cast) && !isPlural(noun!) && 'grouped',
      owner.member.name !== undefined && /^(man|woman)$/.test(owner.member.thing ?? '') && 'named',
    ),
    factsOf(
      ...traitsOf(thing),
      literally(noun!.base),
      noun!.kind,
      noun!.part && 'part',
      (isPartOf(noun!, owner) || isEndOf(noun!)) && 'piece',
      ...['wear', 'put', 'take'].filter((kind) => context?.has(kind)),
      // What it gets down from, or out of, is no part of it.
      thing &&
        ['off', 'out-of', 'down', 'from', 'into', 'onto'].some((link) => context?.has(link)) &&
        'stand',
      (context?.has('send') || context?.has('does-go')) && 'loose',
      context?.has('does-go') && context.has('off') && 'detached',
      phrase.determiner?.determiner,
    ),
  );
}

/** "A chef's knife" and "a child's drawing" say what kind, not whose. */
export function ownerPhraseOf({ phrase: { owner, head } }: Mention, use: Use): NounPhrase | undefined {
  if (!owner || (head?.kind === 'medium' && head.base !== 'camera')) return undefined;
  const isPart =
    /^(body|kin|fitting|detail|aspect)$/.test(head?.kind ?? '') ||
    Boolean(head?.part) ||
    head?.base === 'shadow';
  const isVague =
    owner.determiner?.determiner === 'a' ||
    (!owner.determiner && Boolean(owner.head && isPlural(owner.head)));
  const isTaken =
    Boolean(use.doers?.length) &&
    !use.context?.has('wear') &&
    !owner.head?.gear &&
    !traitsOf(thingOf(head)).has('seat');
  const isAfter = head !== undefined && owner.start > head.start;
  // But "a man's hat" that blows off was on a man.
  const isWorn = use.acts && traitsOf(thingOf(head)).has('wearable') && isLiving(owner.head);
  return isVague && !isAfter && !isPart && !isTaken && !isWorn ? undefined : owner;
}

/** Whose a part is when the words do not say: "a paw" is the doer's, and "the flame" that of the candle just met. */
export function unsaidOwnerOf(
  { noun, phrase, others }: Mention,
  { doers = [], named = [], context }: Use,
  { all, recent, object, goal }: Cast,
): Referent | undefined {
  const determiner = phrase.determiner?.determiner;
  // "A chest" is a box.
  const isOwnThing =
    isModelled(thingOf(noun)) &&
    (determiner === 'a' ||
      (!determiner && context?.has('does-go')) ||
      (determiner === 'the' && !context?.has('on') && !context?.has('in')));
  if (noun!.kind === 'body' && others.length === 0 && !isLiving(noun) && !isOwnThing)
    return (
      recent.find(
        (one) => determiner === 'the' && (one.called.has(`the ${noun!.base}`) || isPartOf(noun!, one)),
      ) ?? [...doers, ...recent].find((one) => is(one, 'living'))
    );
  // "Cuts a slice".
  if ((noun!.kind === 'amount' && !thingOf(noun)) || (noun!.base === 'part' && determiner === 'the'))
    return (
      recent.find((one) => is(one, 'food')) ??
      (/^(piece|half|part)$/.test(noun!.base)
        ? (recent.find(({ isWrecked }) => isWrecked) ??
          object ??
          recent.findLast((one) => one.isActive && !is(one, 'living')))
        : undefined)
    );
  // "Pulls up a carrot, and nibbles the tip".
  if (isEndOf(noun!) && determiner === 'the' && context?.has('finite') && !is(object, 'living'))
    return object;
  // "Draws a car, and the drawing drives off".
  if (noun!.base === 'drawing' && determiner === 'the') return object;
  // "Stirs the paint, and the colour changes", "erases the words".
  if (
    determiner === 'the' &&
    !phrase.of &&
    (noun!.kind === 'aspect' || (noun!.kind === 'writing' && context?.has('"erase"')))
  )
    return goal ?? object;
  const isHeld = noun!.kind === 'drink' && !thingOf(noun) && determiner === 'the' && context?.has('change');
  if (noun!.kind === 'contents' || isHeld)
    return (
      recent.find(({ called }) => called.has(`the ${noun!.base}`)) ?? recent.find((one) => is(one, 'hollow'))
    );
  // "The elevator doors open, and then the doors close".
  const isPiece = determiner === 'the' && /^(fitting|detail)$/.test(noun!.kind ?? '');
  const met =
    isPiece && recent.find(({ called }) => called.has(`the ${noun!.base}`) && !called.has(noun!.base));
  if (met) return met;
  // "A kangaroo carries a joey".
  const isOfBeasts =
    determiner === 'the' &&
    /^(mother|father|mom|mum|dad|baby|parent)$/.test(noun!.base) &&
    !all.some((one) => is(one, 'person'));
  if (noun!.kind === 'kin' && (!thingOf(noun) || isOfBeasts))
    return [...doers, ...recent].find((one) => is(one, 'animal'));
  const isMet = recent.some((one) => one.called.has(noun!.base));
  const isOfAWhole =
    !isMet && (determiner === 'the' || (determiner ? noun!.base === 'branch' : isPlural(noun!)));
  const whole = isOfAWhole && [...recent, ...all].find((one) => isPartOf(noun!, one));
  if (whole || (isOfAWhole && /^(hood|engine|roof|chimney)$/.test(noun!.base))) return whole || undefined;
  // A door, a wheel or a banana's peel is a thing in itself.
  const isFitting =
    noun!.kind === 'fitting' &&
    !/^(door|wheel|keyboard)$/.test(noun!.base) &&
    !(noun!.base === 'peel' && recent.some(({ called }) => called.has('banana')));
  const isControl = /^(button|knob|lever)$/.test(noun!.text) && !context?.has('use');
  if (!isFitting || isMet || (determiner !== 'the' && !isControl && noun!.base !== 'lid')) return undefined;
  const wholes = recent.filter(
    (one) =>
      isStaged(one) &&
      !is(one, 'living') &&
      !((thingOf(noun) ?? !(context?.has('by') || context?.has('with'))) && named.includes(one)),
  );
  if ((isControl || noun!.base === 'handle') && wholes.includes(goal!)) return goal;
  if (noun!.base === 'lid') return wholes.findLast((one) => is(one, 'hollow')) ?? wholes.at(-1);
  return wholes.find((one) => one === object && noun!.base !== 'cap') ?? wholes.at(-1);
}
