import { MAX_IN_A_LIST, MAX_NAME_CHARACTERS } from '../../../script/limits.ts';
import { spanOf, typed } from '../../span.ts';
import { isPlural } from '../grammar/classes.ts';
import type { Tagged } from '../grammar/tag.ts';
import { thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { is, setGender, type Referent } from './cast.ts';
import { countOf, partyOf, tallied } from './counts.ts';
import { equip } from './dress.ts';
import { describe } from './looks.ts';
import type { Mention } from './mention.ts';
import type { Story } from './story.ts';
import { listedIn } from '../words/dictionary.ts';

/** People who are modelled without their gear, so that they can use it and put it down. */
const EMPTY_HANDED = /^(archer|fisherman|golfer|skier|(baseball|basketball|hockey|tennis) player)$/;

const PEOPLE = { female: 'woman', male: 'man', either: 'person' };

/** The colours that several things take in turn. "Black and white cows" are each of both, so have none. */
export function assort(referent: Referent, terms: readonly Tagged[], story: Story): void {
  const { member } = referent;
  const colors = [...new Set(terms.flatMap((term) => term.color ?? []))];
  const isAssorted =
    terms.some(({ is }) => is === 'joint') && colors.length > (colors.includes('white') ? 2 : 1);
  if (!isAssorted || !referent.isPlural || member.mix) return;
  member.mix = colors.slice(0, MAX_IN_A_LIST).map((color) => ({ color }));
  if (!referent.isCounted) member.count = Math.max(member.count!, colors.length);
  delete member.color;
  for (const term of terms) if (term.color) story.ledger.credit(term, 'mix', referent);
}

export function christen(referent: Referent, name: readonly Tagged[], story: Story): void {
  const written = name[0]!.quote ?? typed(story.prompt, spanOf(name));
  referent.member.name = written.replace(/[.,!?]+$/, '').slice(0, MAX_NAME_CHARACTERS) || undefined;
  for (const word of written.toLowerCase().split(/[^\p{L}\p{N}]+/u)) referent.called.add(`named ${word}`);
  const given = name.find((term) => term.given)?.given;
  if (given !== 'either') setGender(referent, referent.gender ?? given);
  for (const term of name) story.ledger.credit(term, 'name', referent);
}

/** The things whose contents are in view, with what they hold unless they are told otherwise. */
const VESSELS: Record<string, string> = {
  cup: 'coffee',
  'drinking glass': 'water',
  'wine glass': 'wine',
  'cooking pot': 'soup',
  saucepan: 'soup',
};

/** Takes in a word that came with a thing's noun: the milk of "a pot of milk", the leg of "a chair leg". */
function cover(referent: Referent, term: Tagged, { ledger }: Story): void {
  const { member } = referent;
  const [usual, color] = [VESSELS[member.thing!], listedIn('liquid', term.base)];
  const isNamed =
    member.thing?.split(' ').includes(term.base) || (thingOf(term) === member.thing && !(usual && color));
  if (isNamed || usual === term.base) return ledger.credit(term, 'thing', referent);
  if (!usual || !color) return void ledger.wholes.set(term.start, referent);
  member.details = [{ part: 'liquid', color }];
  ledger.credit(term, 'details', referent);
}

/** "Cardboard box" is only another name for a box, so the material has yet to be put on. */
function takeMaterial({ member }: Referent, { text }: Tagged): void {
  const [first, second] = text.split(' ');
  const finish = second && member.thing?.includes(first!) === false && listedIn('material', first);
  if (finish) member.finish ??= finish;
}

/** Takes in what a phrase says of its referent, whether that is new or has been met. */
export function absorb(referent: Referent, { noun, terms, covers, phrase }: Mention, story: Story): void {
  const { ledger } = story;
  const others = terms.filter((term) => term !== noun);
  if (noun) ledger.credit(noun, 'thing', referent);
  for (const term of covers) cover(referent, term, story);
  if (noun) takeMaterial(referent, noun);
  if (noun && noun.is !== 'pronoun') referent.called.add(noun.base);
  for (const term of others) if (term.kind === 'kin') referent.called.add(term.base);
  // "A honey jar" is later "the jar", and "an oven door" is "the door".
  for (const word of [...(noun ? [noun] : []), ...covers])
    referent.called.add(`the ${word.base.split(' ').at(-1)!.replace(/s$/, '')}`);
  for (const term of terms)
    if (term.number ?? term.group ?? term.ordinal) ledger.credit(term, 'count', referent);
  if (is(referent, 'living'))
    setGender(referent, noun?.gender ?? lexicon().lookUp([noun?.text.split(' ').at(-1) ?? ''])?.gender);
  // A teenager's age is in the noun.
  describe(referent, noun?.age ? terms : others, ledger);
  assort(referent, others, story);
  // A "dragon boss" is a dragon that is called so.
  const name = phrase.name ?? others.filter(({ text }) => text === 'boss');
  if (name.length > 0) christen(referent, name, story);

  const robot = others.find((term) => term.thing === 'robot');
  if (robot && is(referent, 'animal') && phrase.determiner) {
    referent.member.finish ??= 'metal';
    ledger.credit(robot, 'finish', referent);
  }
  // The library's own pirate has his hat on already.
  const lacksGear = referent.match === 'stand-in' || EMPTY_HANDED.test(referent.member.thing ?? '');
  const role = terms.find((term) => term.gear && (term !== noun || lacksGear));
  if (role && (role === noun || role.thing !== referent.member.thing)) equip(referent, role, story);
  // The "mother" of "mother pig" is not missed.
  if (noun) ledger.excuse(...others.filter((term) => term.is === 'noun' && term.kind === 'kin'));
}

/** Casts a referent in the open scene, with all that the phrase says of it. */
export function bringOn(referent: Referent, mention: Mention, story: Story): Referent {
  story.scenes.current.cast.add(referent);
  absorb(referent, mention, story);
  return referent;
}

/** "Corn kernels" and "star shapes" are "they". */
const isOfPieces = ({ phrase: { head }, covers }: Mention): boolean =>
  [...covers, head].some((term) => term?.plural && (term.kind === 'amount' || term.base === 'shape'));

/** A new referent for what a phrase names. */
export function introduce(mention: Mention, story: Story): Referent {
  const { thing, match, words, terms } = mention;
  const noun = mention.noun!;
  const count = countOf(terms, noun);
  const party = thing ? partyOf(terms, noun) : [];
  const referent: Referent = {
    member: tallied(thing, count, noun),
    match: party.length > 0 && match === 'exact' ? 'synonym' : match,
    words,
    noun,
    called: new Set(),
    isPlural: (count ?? 1) > 1 || (count === undefined && isPlural(noun)) || isOfPieces(mention),
    isCounted: count !== undefined,
    // A plot opens with whom it is about.
    turns: story.isProse && story.cast.all.length === 0 ? 2 : 0,
    isFaceless: story.isProse && !terms.some(({ number }) => number),
    isConcrete: Boolean(thing ?? noun.strange) || noun.kind === 'missing',
  };
  if (party.length > 0 && referent.isPlural) referent.member.mix = party.map((kind) => ({ thing: kind }));
  return story.cast.add(referent);
}

/** Somebody known only by a name or a pronoun. */
export function introducePerson(mention: Mention, gender: keyof typeof PEOPLE, story: Story): Referent {
  const { noun } = mention;
  const match = (noun!.given ?? noun!.pronoun) ? 'synonym' : 'stand-in';
  const referent = introduce(
    { ...mention, thing: PEOPLE[gender], match, noun: { ...noun!, plural: false }, terms: [noun!] },
    story,
  );
  if (gender !== 'either') referent.gender = gender;
  return Object.assign(referent, { noun: noun!.pronoun ? noun : spanOf(mention.terms) });
}

/** "Percy is a pig" says what Percy is. "The cat is a pirate" only dresses the cat. */
export function becomeKind(referent: Referent, mention: Mention, story: Story): void {
  const { noun, thing, terms } = mention;
  const isOnlyNamed =
    referent.called.has('boss') ||
    (referent.member.name !== undefined && [...referent.called].every((word) => word.startsWith('named ')));
  const isNarrower =
    Object.values(PEOPLE).includes(referent.member.thing!) && noun?.thing && traitsOf(thing).has('person');
  if (thing && (isOnlyNamed || isNarrower)) {
    const { gender } = referent;
    if (referent.called.has('boss')) referent.member.name = 'boss';
    Object.assign(referent, {
      match: mention.match,
      noun,
      gender: undefined,
      words: { start: referent.words.start, end: mention.words.end },
    });
    Object.assign(referent.member, { thing, look: undefined });
    absorb(referent, mention, story);
    return setGender(referent, referent.gender ?? gender);
  }
  describe(
    referent,
    terms.filter((term) => term !== noun),
    story.ledger,
  );
  if (noun?.gear) equip(referent, noun, story);
  else if (noun && (noun.kind === 'kin' || thing === referent.member.thing)) story.ledger.excuse(noun);
  if (noun) referent.called.add(noun.base);
}
