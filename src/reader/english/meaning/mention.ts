import { listOf } from '../../../library/vocabulary/lists.ts';
import type { Role } from '../../../screenplay/screenplay.ts';
import { factsOf, type Trace } from '../../rules.ts';
import type { Span } from '../../span.ts';
import { describes, isPlural } from '../grammar/classes.ts';
import { factsOfNoun } from '../grammar/facts.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isLiving, thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { ruleOf } from '../words/dictionary.ts';

/** What a noun phrase asks for, from its own words. */
export interface Mention {
  /** The phrase that holds the noun: "a cat" in "a photo of a cat". */
  phrase: NounPhrase;
  words: Span;
  /** The noun that matters, whether or not it can be staged. */
  noun?: Tagged;
  /** The words that count and describe it, with the noun among them. */
  terms: Tagged[];
  thing?: string;
  match: Role['match'];
  /** More things, in a run of keywords such as "dragon robot alien". */
  others: Tagged[];
  /** Words that the thing shows as well, such as the tea in its cup. */
  covers: Tagged[];
  /** Whether it is only a picture of the thing, if something is there to bear one. */
  isPictured?: boolean;
  /** What follows "of", when that is staged too. */
  contents?: NounPhrase;
  companion?: NounPhrase;
  /** Whether it only follows the "of" of something that cannot be shown. */
  isIndirect?: boolean;
}

/** The game's own cast words add their things even in a bare list of keywords. */
const KEYWORD_CAST = listOf('dragon robot alien car');

/** These are modelled in a bowl of their own. */
const DISHES = listOf('soup noodles rice cereal salad');

const has = (term: Tagged | undefined, trait: string): boolean => traitsOf(thingOf(term)).has(trait);

/** The nouns of a phrase that could be staged, in order. */
function candidatesIn({ terms, head, determiner, owner }: NounPhrase): Tagged[] {
  // "A camera" is a thing; "the camera" and "a watercolour painting" only say how the scene is shown.
  const isOwned =
    head?.base === 'camera' && Boolean(owner ?? /^(his|her|their|my)$/.test(determiner?.determiner ?? ''));
  const showsMedium =
    (determiner?.determiner === 'a' || terms.length === 1 || isOwned) && !terms.some(({ style }) => style);
  const things = terms.filter(
    (term) =>
      term.is === 'noun' && thingOf(term) && (term.kind !== 'medium' || (showsMedium && term === head)),
  );
  if (!head || things.includes(head)) return things;
  if (head.filler === 'talk' || (!determiner && /^(shot|art)$/.test(head.base))) return [];
  // A dog leash is not a dog, nor a tea room a cup of tea.
  const isTool = !head.known && /(er|or)$/.test(head.text);
  if ((head.kind === 'missing' && !isPlural(head)) || isTool)
    return things.filter((term) => !determiner && KEYWORD_CAST.includes(term.thing!));
  return things.filter(
    (term) =>
      (term.kind !== 'stuff' || head.kind === 'amount') &&
      term.usually !== 'adjective' &&
      !(head.place && (term.standIn ?? term.kind)),
  );
}

/** Which of a run of nouns are on stage: the hat of "a cowboy hat", but all of "dragon robot alien". */
function stagedIn(phrase: NounPhrase): Tagged[] {
  const all = candidatesIn(phrase);
  // A microwave door is the microwave's, but a barn door is a door.
  const isFitted = all.length > 1 && !has(all[0], 'building') && !has(all[0], 'living');
  const wholes = all.filter(
    ({ kind }) =>
      kind !== 'body' &&
      (kind !== 'class' || all.length === 1) &&
      (kind !== 'detail' || all.length === 1) &&
      (kind !== 'fitting' || !isFitted),
  );
  const [last, ...others] = (wholes.length > 0 ? wholes : all).toReversed();
  // With nothing else named, "a crowd" is people.
  if (!last) return phrase.head ? [] : phrase.terms.filter((term) => term.group && term.thing).slice(-1);
  // A panda chef is a panda, and a lion statue is a stone lion.
  const animal = others.find((noun) => has(noun, 'animal') || has(noun, 'creature'));
  if (animal && (has(last, 'person') || last.finish || last.base === 'hatchling')) return [animal];
  if (phrase.determiner ?? phrase.owner ?? phrase.terms.some(({ number }) => number)) return [last];
  const isList = others.filter(({ thing }) => thing).length > 1;
  const isCast = (noun: Tagged): boolean =>
    isList || KEYWORD_CAST.includes(noun.thing!) || (has(noun, 'animal') && !has(last, 'food'));
  return [...others.filter(isCast).reverse(), last];
}

function plainMention(phrase: NounPhrase): Mention {
  const staged = stagedIn(phrase);
  const noun = staged.at(-1);
  const match = !noun?.thing ? 'stand-in' : noun.base === noun.thing ? 'exact' : 'synonym';
  const mention: Mention = {
    phrase,
    words: { start: phrase.start, end: phrase.end },
    noun: noun ?? phrase.head,
    terms: phrase.terms,
    thing: thingOf(noun),
    match,
    others: staged.slice(0, -1),
    isPictured: phrase.head?.kind === 'medium' && noun !== phrase.head,
    covers:
      noun && phrase.head !== noun && /^(fitting|body|detail|amount|class)$/.test(phrase.head?.kind ?? '')
        ? [phrase.head!]
        : [],
  };
  // The library's flag is blank, so it only stands in for "a Kenyan flag".
  const kind = phrase.terms[phrase.terms.indexOf(noun!) - 1];
  const isOfAKind =
    kind && /^(adjective|noun)$/.test(kind.is) && !describes(kind) && !kind.form && !kind.filler;
  return isOfAKind && /^(flag|cards)$/.test(noun!.base) ? ofAKind(mention, [kind, noun!]) : mention;
}

function ofAKind(mention: Mention, terms: Tagged[]): Mention {
  const noun = { ...mention.noun!, start: terms[0]!.start, end: terms.at(-1)!.end };
  const words = { start: mention.words.start, end: Math.max(mention.words.end, noun.end) };
  return {
    ...mention,
    words,
    noun,
    terms: mention.terms.map((term) => (term === mention.noun ? noun : term)),
    match: 'stand-in',
    covers: terms,
  };
}

/** The thing that the library has for "a house of straw", if it has one. */
export function builtOf(thing: string | undefined, material?: Tagged): string | undefined {
  return thing && material && lexicon().lookUp([material.base, thing.split(' ').at(-1)!])?.thing;
}

/** What a noun phrase asks for, with all that follows it after "of". */
export function mentionOf(phrase: NounPhrase, trace?: Trace): Mention {
  const outer = plainMention(phrase);
  if (!phrase.of || (!phrase.head && phrase.terms.some(({ feels }) => feels))) return outer;
  const inner = mentionOf(phrase.of, trace);
  const verdict = ruleOf(
    'of',
    factsOfNoun(phrase),
    factsOf(...(inner.noun ? factsOfNoun(inner.phrase) : []), DISHES.includes(inner.thing!) && 'dish'),
  )!;
  const words = { start: phrase.start, end: inner.words.end };
  trace?.(words, verdict);
  const qualities = phrase.terms.filter((term) => term.is !== 'noun' || term.finish);
  switch (verdict.result) {
    case 'inner': {
      const isFrame = phrase.head?.kind === 'medium';
      const isPieces = /^(slice|piece|sheet|loaf)$/.test(phrase.head?.base ?? '');
      const covers = [
        ...inner.covers,
        ...(phrase.head && !isLiving(phrase.head) && !phrase.head.place ? [phrase.head] : []),
      ];
      const terms =
        isFrame || phrase.of.determiner
          ? inner.terms
          : [
              ...qualities.filter(({ is }) => is === 'adjective' || (is === 'number' && isPieces)),
              ...inner.terms,
            ];
      return {
        ...inner,
        terms,
        covers,
        isPictured: isFrame || inner.isPictured,
        isIndirect: !(phrase.head?.kind ?? thingOf(phrase.head)),
      };
    }
    case 'likeness': {
      const terms = [...qualities, ...inner.terms.filter(({ is }) => is !== 'determiner')];
      return { ...inner, words, terms, covers: [phrase.head!] };
    }
    case 'served': {
      const isGlass = phrase.head!.base.startsWith('glass');
      const thing = inner.thing ?? (isGlass ? 'drinking glass' : outer.thing);
      const noun = { ...outer.noun!, plural: outer.noun!.text.endsWith('es') || outer.noun!.plural };
      const terms = outer.terms.map((term) => (term === outer.noun ? noun : term));
      return {
        ...outer,
        words,
        noun,
        terms,
        thing,
        match: thing === noun.base ? 'exact' : 'synonym',
        covers: inner.terms,
      };
    }
    case 'material': {
      const thing = builtOf(outer.thing, inner.noun);
      const terms = [...outer.terms, ...inner.terms.filter(({ finish }) => finish)];
      return thing ? { ...outer, words, thing, covers: inner.terms } : { ...outer, words, terms };
    }
    case 'kind':
      return ofAKind(outer, [outer.noun!, ...inner.terms]);
    case 'owner':
      return { ...outer, phrase: { ...phrase, owner: phrase.of } };
    case 'contents':
      return { ...outer, contents: phrase.of };
    case 'both':
      return { ...outer, companion: phrase.of };
    case 'outer':
      return {
        ...outer,
        covers: inner.noun?.kind === 'drink' || outer.thing === 'bouquet' ? inner.terms : [],
      };
  }
}
