import { BODY } from '../../../library/parts/body-name.ts';
import { BOASTS, RARER_LOANS } from '../../../library/vocabulary/hybrids.ts';
import type { Color } from '../../../screenplay/variant.ts';
import { clausesOf } from '../grammar/clauses.ts';
import { phrasesOf } from '../grammar/phrases.ts';
import type { Tagged } from '../grammar/tag.ts';
import { isModelled, thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import { LOANS } from './anatomy.ts';
import type { Referent } from './cast.ts';
import { enact } from './enact.ts';
import { givePart } from './looks.ts';
import type { Story } from './story.ts';

/** "The head and neck of a giraffe". */
interface Borrowing {
  nouns: string[];
  lender: Tagged;
  color?: Color;
  terms: Tagged[];
}

/** From the first word of a borrowing to its "of", and from there to its lender. */
const REACH = { parts: 6, lender: 4 };

const isBeast = (term?: Tagged): boolean =>
  isModelled(thingOf(term)) && ['animal', 'creature'].some((trait) => traitsOf(thingOf(term)).has(trait));
const isArticle = (term?: Tagged): boolean => /^(a|an|the)$/.test(term?.text ?? '');
const isSeparator = (term?: Tagged): boolean => term?.joint === 'comma' || /^,? ?and$/.test(term?.text ?? '');

/** The borrowing that some terms open with. */
function borrowingIn(terms: readonly Tagged[]): Borrowing | undefined {
  const of = terms.slice(0, REACH.parts).findIndex(({ text }) => text === 'of');
  const owned = terms.slice(0, of);
  if (of < 1 || owned.some(({ joint, link, text }) => (joint ?? link) && text !== 'and')) return undefined;
  const after = terms.slice(of + 1, of + 1 + REACH.lender);
  const stop = after.findIndex(({ joint, link }) => joint ?? link);
  const at = after.slice(0, stop < 0 ? undefined : stop).findLastIndex(isBeast);
  if (at < 0) return undefined;
  const nouns = owned.filter((_, index) => (owned[index + 1]?.text ?? 'and') === 'and');
  return {
    nouns: nouns.map(({ text }) => text.split(' ').at(-1)!),
    lender: after[at]!,
    color: owned.find(({ color }) => color)?.color,
    terms: terms.slice(0, of + at + 2),
  };
}

/** The library's name for a lender's part: one that is ready made, its own, or else a stock one. */
function partOf(noun: string, lender: Tagged): string | undefined {
  const loan = RARER_LOANS.get(noun) ?? LOANS.get(noun);
  const readyMade = lexicon().lookUp([lender.base, loan ?? noun])?.part;
  if (!loan) return readyMade ?? lexicon().lookUp([noun])?.part;
  return readyMade === `${lender.base} ${loan}` ? readyMade : `${thingOf(lender)} ${loan}`;
}

function lend(host: Referent, { nouns, lender, color, terms }: Borrowing, { ledger }: Story): void {
  const { member } = host;
  const words = terms.filter(
    ({ is, color: tint, text }) => tint ?? (is !== 'adjective' || nouns.includes(text)),
  );
  for (const part of nouns.flatMap((noun) => partOf(noun, lender) ?? [])) {
    if (!part.endsWith(' head')) givePart(host, color ? { thing: part, color } : part, words, ledger);
    else {
      // A horse with the head of a wolf is a wolf with the body of a horse. A mere "creature" has no body to keep.
      const body = member.thing + BODY;
      const isSomebody = host.match !== 'stand-in' || traitsOf(member.thing).has('animal');
      if (isSomebody) member.has = [body, ...(member.has ?? [])];
      for (const word of words)
        ledger.credit(word, isSomebody ? 'has' : 'thing', host, isSomebody ? body : undefined);
      member.thing = thingOf(lender);
    }
  }
}

/** Whether a term begins words that only praise: "like a king", "with ease", "in search of food", "at top speed". */
function beginsPraise({ text }: Tagged, after: readonly Tagged[]): boolean {
  if (text === 'with') return !after.slice(0, 4).some((term) => term.thing && term.is === 'noun');
  const next = after.slice(0, 3).map((term) => term.text);
  return /^(like|in search)/.test(text) || (/^(in|at)$/.test(text) && /search|speed/.test(next.join(' ')));
}

/** What the rest of the sentence has the creature do. The words that are left out are reported. */
function deedIn(terms: readonly Tagged[]): readonly Tagged[] {
  const [first] = terms;
  if (!first || BOASTS.includes(first.text.split(' ')[0]!)) return [];
  // "A fearsome guardian of the coast" is the creature again, and no second one.
  const start = isArticle(first) ? terms.findIndex(({ form, is }) => form === 'ing' && is === 'verb') : 0;
  const deed = start < 0 ? [] : terms.slice(start);
  const end = deed.findIndex((term, at) => at > 0 && beginsPraise(term, deed.slice(at + 1)));
  const goesOn = deed.slice(end).some(({ is, form }) => is === 'verb' && form === 's');
  return end < 0 || goesOn ? deed : deed.slice(0, end);
}

/**
 * Reads an opening such as "a bear with the tusks of a boar and the tail of a beaver", in which any word before "of"
 * is a part. Returns the terms that are still to be read.
 */
export function readHybrid(terms: readonly Tagged[], story: Story): readonly Tagged[] {
  const link = terms.findIndex(({ text }) => text === 'with');
  const named = terms.slice(0, link);
  const isOpening = story.cast.all.length === 0 && named.every(({ joint, link: via }) => !joint && !via);
  if (link < 1 || !isOpening || !isBeast(named.at(-1)) || named.at(-1)!.plural) return terms;

  const borrowings: Borrowing[] = [];
  let [end, next] = [link, link + 1];
  for (let found; (found = borrowingIn(terms.slice(next)));) {
    borrowings.push(found);
    end = next += found.terms.length;
    while (isSeparator(terms[next])) next++;
  }
  const isCaption = !terms[end] || terms[end]!.joint === 'stop' || terms[next]?.is === 'verb';
  // A list that goes on to a hat or a ball is read as any other is.
  const isList = !isCaption && terms.slice(end, next).some(({ text }) => text.endsWith('and'));
  if (isList || !borrowings.some(({ nouns, lender }) => nouns.some((noun) => partOf(noun, lender))))
    return terms;

  for (const clause of clausesOf(phrasesOf(named), story.trace)) enact(clause, undefined, story);
  const host = story.cast.all.at(-1);
  if (!host?.member.thing) return terms.slice(link);
  for (const borrowing of borrowings) lend(host, borrowing, story);

  const stop = terms.findIndex(({ joint }, at) => at >= next && joint === 'stop');
  const [rest, later] = stop < 0 ? [terms.slice(next), []] : [terms.slice(next, stop), terms.slice(stop)];
  const deed = next > end ? deedIn(rest) : rest;
  const noun = named.at(-1)!;
  const the: Tagged = {
    text: 'the',
    base: 'the',
    determiner: 'the',
    is: 'determiner',
    known: true,
    why: noun.why,
    start: noun.start,
    end: noun.start,
  };
  return deed.length > 0 ? [the, noun, ...deed, ...later] : later;
}
