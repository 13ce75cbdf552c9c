import { listOf } from '../../../library/vocabulary/lists.ts';
import { isPlural } from '../grammar/classes.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import { traitsOf } from '../things.ts';
import { type Cast, is, setGender, type Referent } from './cast.ts';
import { inContext } from './context.ts';
import { wear } from './dress.ts';
import { absorb, bringOn, introduce, introducePerson } from './introduce.ts';
import { mentionOf, type Mention } from './mention.ts';
import { byName } from './names.ts';
import { victimOf, belongingOf, homeOf, ownerPhraseOf, siblingOf, unsaidOwnerOf } from './owners.ts';
import { antecedentsOf, isFlesh, possessorOf } from './pronouns.ts';
import { rare } from './rare.ts';
import { byOrdinal, recognise } from './recognise.ts';
import type { Story } from './story.ts';
import type { Use } from './use.ts';

const YOUNG = listOf('baby cub calf pup joey foal');

const GENDERS: Record<string, Referent['gender']> = { he: 'male', she: 'female' };

const isCounted = ({ terms, phrase, noun }: Mention): boolean =>
  terms.some((term) => term.number ?? (term.group && term !== noun)) &&
  phrase.determiner?.determiner !== 'the';

/** "The gates" of a plot are the gate that was attacked. */
const sameButOne = ({ phrase, thing }: Mention, { recent }: Cast): Referent | undefined =>
  recent.find(
    (one) =>
      phrase.determiner?.determiner === 'the' && thing && one.member.thing === thing && !is(one, 'living'),
  );

/** Whoever the phrase speaks of again, unless its article or its number says that it means someone new. */
function metAlready(
  mention: Mention,
  use: Use,
  { cast, scenes, isProse }: Story,
  owner?: Referent,
): Referent[] {
  // The archer who draws a bow has come on with it.
  const gear = cast.all.find(
    (one) => one.isGear && one.member.thing === mention.thing && use.doers?.includes(one.owner as Referent),
  );
  if (gear) return [gear];
  if (mention.terms.some(({ ordinal }) => ordinal)) return [byOrdinal(mention, cast) ?? []].flat();
  // Prose names a thing twice in one clause, where "the cat hugs the cat" is two.
  const known =
    byOrdinal(mention, cast) ??
    (isProse
      ? (recognise(mention, cast, []) ?? sameButOne(mention, cast))
      : recognise(mention, cast, use.named ?? [], owner));
  // "Spins one stick", of those that it holds.
  if (known?.isPlural && mention.terms[0]!.text === 'one' && !is(known, 'living')) return [known];
  if (!known || isCounted(mention)) return [];
  // "Looks at the books, and takes out a book".
  const isOneOfThem =
    known.isPlural && !isPlural(mention.noun!) && use.context?.has('happens') && !use.named?.includes(known);
  if (isOneOfThem && (isProse || !is(known, 'living'))) return [Object.assign(known, { isPicked: true })];
  // "The two pigs", of three.
  const some =
    mention.terms[0]!.text === 'both' ? 2 : Number(mention.terms.find(({ number }) => number)?.number);
  if (some < (known.member.count ?? 1)) return cast.split(known).slice(0, some);
  // "A cat" in a later scene is the same cat.
  const isBack = is(known, 'living') ? !scenes.current.cast.has(known) : isProse;
  return /^(a|another)$/.test(mention.phrase.determiner?.determiner ?? '') && !isBack ? [] : [known];
}

function newcomers(mention: Mention, use: Use, story: Story, owner?: Referent): Referent[] {
  const { phrase, others, terms, noun } = mention;
  const listed = others.map((word) => mentionOf({ ...phrase, terms: [word], head: word, of: undefined }));
  const before = listed.map((each) => bringOn(introduce(each, story), each, story));
  const referent = Object.assign(introduce(mention, story), { owner });
  const isScenery = noun!.kind === 'detail' || noun!.kind === 'body' || referent.isPlural;
  referent.isIncidental =
    use.isPassing && isScenery && phrase.determiner?.determiner !== 'a' && !isCounted(mention);
  // "Her hat" is on her head, unless she is putting it there.
  if (
    is(owner, 'living') &&
    is(referent, 'wearable') &&
    (!use.context?.has('wear') || use.context.has('"take_off"'))
  )
    wear([owner!], referent);
  const own = { ...mention, terms: terms.filter((term) => !others.includes(term)) };
  return [...before, bringOn(referent, own, story)];
}

function byNoun(typed: Mention, use: Use, story: Story, owner?: Referent): Referent[] {
  const mention = inContext(typed, use, story);
  const isOther = mention.phrase.determiner?.determiner === 'another' && !isPlural(mention.noun!);
  if (isOther && mention.thing) return rare.others().byOtherness(mention, use, story);
  const known = metAlready(mention, use, story, owner);
  const same =
    known.length === 0 && story.isProse ? rare.epithets().byEpithet(mention, use, story, owner) : [];
  for (const one of same) story.ledger.credit(mention.noun!, 'thing', one);
  if (same.length > 0) return same;
  return known.length > 0
    ? known.map((one) => bringOn(one, mention, story))
    : newcomers(mention, use, story, owner);
}

const isDescribed = ({ terms, noun, phrase }: Mention): boolean =>
  Boolean(phrase.of ?? noun!.beard ?? noun!.hair) ||
  terms.some((term) => term !== noun && term.is !== 'determiner');

/** A noun that belongs to someone may be no more than a way to speak of them. */
function byOwner(mention: Mention, use: Use, story: Story): Referent[] {
  const { cast, ledger } = story;
  const { phrase, terms } = mention;
  const noun = mention.noun!;
  const ownerPhrase = ownerPhraseOf(mention, use);
  const said = ownerPhrase
    ? refer(ownerPhrase, { ...use, acts: false }, story)[0]
    : (victimOf(mention, use, cast) ??
      possessorOf(
        phrase.determiner?.determiner,
        cast,
        use.doers ?? [],
        ['touch', 'strike', 'on', 'onto'].some((fact) => use.context?.has(fact)) ||
          traitsOf(mention.thing).has('wearable'),
        isFlesh(
          noun,
          ['into', 'onto', 'on', 'over', 'around', 'in'].some((link) => use.context?.has(link)),
        ),
      ));
  const owner = said ?? unsaidOwnerOf(mention, use, cast);
  const verdict = owner && belongingOf(mention, owner, cast, use);
  if (!verdict || verdict.result === 'apart') return byNoun(mention, use, story, said);
  story.trace(noun, verdict);
  switch (verdict.result) {
    case 'part':
      // "The swan's neck" is its own, and not one to be lent to it.
      if (!noun.part && isDescribed(mention))
        rare.anatomy().giveFeature(owner, { ...phrase, owner: undefined }, ledger);
      owner.called.add(`the ${noun.base}`);
      if (isPlural(noun) && use.context?.has('subject')) owner.called.add('they');
      ledger.wholes.set(noun.start, owner);
      return [owner];
    case 'home':
    case 'sibling': {
      const other = verdict.result === 'home' ? homeOf(owner, cast)! : siblingOf(owner, cast);
      ledger.credit(noun, 'thing', other);
      return [other];
    }
    case 'kin': {
      const kin = { ...noun, thing: undefined, standIn: undefined };
      const alike = terms.map((term) => (term === noun ? kin : term));
      const kindred = {
        ...mention,
        noun: kin,
        terms: alike,
        thing: owner.member.thing,
        match: 'synonym' as const,
      };
      const found = byNoun(kindred, use, story, owner);
      for (const one of YOUNG.includes(noun.base) ? found : []) one.member.size ??= 'small';
      for (const one of noun.base === 'shadow' ? found : []) one.member.color = 'black';
      return found;
    }
    case 'parent':
      owner.member.thing = owner.gender === 'female' ? 'girl' : 'boy';
      return byNoun(mention, use, story, owner);
  }
}

function byPronoun(mention: Mention, use: Use, story: Story): Referent[] {
  const pronoun = mention.noun!.pronoun!;
  if (pronoun === 'self') return use.doers ?? [];
  if (/^(other|i|we)$/.test(pronoun) || /^(every(one|body)|something)$/.test(mention.noun!.text))
    return rare.others().byRarerPronoun(mention, use, story);
  const known = antecedentsOf(pronoun, story.cast, use.named ?? [], use.context);
  const gender = GENDERS[pronoun];
  if (/^(one|two) of/.test(mention.noun!.text) && known[0])
    return rare.others().someOf(known, mention.noun!, story);
  // "Wings, allowing it to fly".
  if (known.length === 0 && use.context?.has('lets')) return use.doers ?? [];
  // "The voice within her".
  if (gender && known.length === 0 && (story.isProse || use.isPassing))
    known.push(...antecedentsOf(pronoun, story.cast, []));
  for (const one of known) setGender(one, gender);
  // In a plot it stands for somebody who cannot be shown.
  const isNew = known.length === 0 && !(story.isProse && story.cast.all.length > 0);
  return isNew && gender ? [introducePerson(mention, gender, story)] : known;
}

function referentsOf(mention: Mention, use: Use, story: Story): Referent[] {
  const { noun, thing, terms } = mention;
  if (noun?.is === 'pronoun') return byPronoun(mention, use, story);
  if (!noun || (!thing && (noun.ordinal ?? noun.number)))
    return rare.others().byEllipsis(mention, use, story);
  const named = byName(mention, use, story);
  if (!named) return byOwner(mention, use, story);
  for (const term of terms) if (term.is === 'noun') story.ledger.credit(term, 'name', named);
  absorb(named, { ...mention, noun: undefined, terms: terms.filter((term) => term.is !== 'noun') }, story);
  return [named];
}

/** Who or what a noun phrase speaks of. They are cast in the current scene, and added to the story if they are new. */
export function refer(phrase: NounPhrase, use: Use, story: Story): Referent[] {
  const { cast, scenes } = story;
  const mention = mentionOf(phrase, story.trace);
  const referents = referentsOf(mention, use, story);
  const last = referents.at(-1);
  const inner = last && (mention.contents ?? mention.companion);
  const others = inner
    ? refer(inner, { ...use, named: [...(use.named ?? []), last], acts: false }, story)
    : [];
  if (mention.contents) for (const other of others) scenes.place(other, 'in', last);
  for (const referent of referents) {
    // After "the straw house", "the pig" is the one who lives there.
    if (is(referent, 'building') && is(referent.owner, 'animal')) cast.mention(referent.owner as Referent);
    scenes.current.cast.add(cast.mention(referent));
    if (!use.isPassing) referent.isIncidental = false;
  }
  // Whoever eats a bowl of apples leaves the bowl.
  return mention.contents && use.context?.has('consume') && others.length > 0 ? others : referents;
}
