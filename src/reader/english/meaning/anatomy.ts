import { BODY } from '../../../library/parts/body-name.ts';
import type { Loan } from '../../../library/parts/loan-names.ts';
import { pairsOf } from '../../../library/vocabulary/lists.ts';
import type { Item } from '../../../script/script.ts';
import type { Ledger } from '../../draft/ledger.ts';
import type { NounPhrase } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isLiving, isModelled, thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { is, type Referent } from './cast.ts';
import { describe, giveLook, givePart, lookOf } from './looks.ts';

/** The words for what one animal can lend to another. */
export const LOANS = new Map(
  pairsOf({
    neck: 'neck',
    legs: 'leg legs hoof hooves',
    coat: 'fur skin coat hide pattern patterns markings stripes spots scales feathers plumage wool quills spines',
    ears: 'ear ears',
    horns: 'horn horns antler antlers',
    nose: 'nose snout trunk beak bill',
    eyes: 'eye eyes',
    tail: 'tail tails',
    wings: 'wing wings',
    shell: 'shell',
    arms: 'arm arms hands pincers',
    claws: 'claw claws paw paws talon talons feet',
  } satisfies Partial<Record<Loan, string>>),
);

/** What stands for "the teeth of" anything, and for "the eyes of" what has no model. */
const STAND_INS = new Map(pairsOf({ 'big eyes': 'eye', fangs: 'tooth teeth jaw' }));

/** An animal, by its word and by the library's name for it: that of "the wings of an eagle" or "eagle's wings". */
function lenderIn({ terms, of, owner }: NounPhrase): [word: string, thing: string] | undefined {
  const kind = terms.flatMap(({ text }) => text.split(' ')).at(-2) ?? '';
  const named = of?.head ?? (owner?.determiner?.determiner === 'a' ? owner.head : undefined);
  const thing = thingOf(named ?? lexicon().lookUp([kind]));
  const isBeast = traitsOf(thing).has('animal') || traitsOf(thing).has('creature');
  return isBeast && isModelled(thing) ? [named?.base ?? kind, thing!] : undefined;
}

/** A part that is another animal's own. The library has a few, such as ram horns, ready made. */
function borrowedIn(phrase: NounPhrase): string | undefined {
  const noun = phrase.head!.text.split(' ').at(-1)!;
  const [word, lender] = lenderIn(phrase) ?? [];
  if (noun === 'body') {
    const thing = lender ?? phrase.of?.head?.thing;
    return isModelled(thing) ? thing + BODY : undefined;
  }
  const loan = LOANS.get(noun);
  if (!lender || !loan) return undefined;
  const own = `${word} ${loan}`;
  return lexicon().sensesOf(own)?.part === own ? own : `${lender} ${loan}`;
}

function stockIn({ terms, head, of }: NounPhrase): string | undefined {
  const number = terms.find((term) => term.number)?.number;
  const heads = head!.base === 'head' && number && number !== '1' ? [number === '2' ? 'two' : 'three'] : [];
  const isBig = terms.some((term) => /^(big|giant)$/.test(term.size ?? '') || term.text === 'wide');
  const kinds = [
    ...heads,
    ...(of?.head ? [of.head.base] : []),
    ...terms.slice(0, -1).map(({ text }) => text),
    ...(isBig ? ['big'] : []),
  ];
  const nouns = /^(skin|fur|pattern)$/.test(head!.base)
    ? ['fur', 'scales', 'spots', 'stripes']
    : [head!.text];
  const named = kinds.flatMap((kind) => nouns.map((noun) => lexicon().lookUp([kind, noun])?.part));
  return named.find(Boolean) ?? head!.part ?? (of && STAND_INS.get(head!.base));
}

/** The library's part for "the wings of a bat", "two heads" or "a long tail", with the words that name it. */
export function partIn(phrase: NounPhrase): { item: Item; terms: Tagged[] } | undefined {
  const { head, terms, of, owner } = phrase;
  const borrowed = head && borrowedIn(phrase);
  const part = borrowed ?? (head && stockIn(phrase));
  if (!part) return undefined;
  const color = terms.find((term) => term.color)?.color;
  // Legs are not counted, so the number in "six legs" is left to be reported.
  const shown = terms.filter(({ number }) => !number || !part.endsWith('legs'));
  const lender = of ?? (borrowed ? owner : undefined);
  return { item: color ? { thing: part, color } : part, terms: [...shown, ...(lender?.terms ?? [])] };
}

/** Gives someone what follows "with" or "has": long hair, a beard, the wings of an eagle. */
export function giveFeature(referent: Referent, phrase: NounPhrase, ledger: Ledger): void {
  const part = partIn(phrase);
  if (part) return givePart(referent, part.item, part.terms, ledger);
  const { head, terms } = phrase;
  const { member } = referent;
  // A horse with the head of a wolf is a wolf with the body of a horse.
  if (
    head?.base === 'head' &&
    isLiving(phrase.of?.head) &&
    isModelled(phrase.of!.head!.thing) &&
    is(referent, 'living') &&
    isModelled(member.thing)
  ) {
    const words = [...terms, ...phrase.of!.terms];
    // A mere "creature" has no body of its own to keep.
    if (referent.match === 'stand-in') for (const term of words) ledger.credit(term, 'thing', referent);
    else givePart(referent, member.thing + BODY, words, ledger);
    member.thing = phrase.of!.head!.thing;
    return;
  }
  if (head && is(referent, 'person') && giveLook(referent, lookOf(head, terms)))
    for (const term of terms) ledger.credit(term, 'look', referent);
  else if (
    head &&
    /^(fur|skin|feathers?|body)$/.test(head.base) &&
    !phrase.of &&
    terms.some(({ color }) => color)
  ) {
    describe(
      referent,
      terms.filter(({ color }) => color),
      ledger,
    );
    ledger.credit(head, 'color', referent);
  } else if (head && /\b(face|expression)$/.test(head.text)) {
    // The library has cut-outs for such words as "happy face", so they come as one term.
    const words = terms.flatMap(({ text }) => text.split(' '));
    const feels = words.map((word) => lexicon().lookUp([word])?.feels).find(Boolean);
    if (!feels) return;
    member.feels = feels;
    ledger.credit(phrase, 'feels', referent);
  }
}
