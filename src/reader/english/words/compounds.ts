import { spanOf } from '../../span.ts';
import { isLiving, thingOf, traitsOf } from '../things.ts';
import { termsOf, type Term } from './terms.ts';

/** One term that stands for a run of them, and how many those are. */
type Joined = [term: Term, length: number];

function joined(pieces: Term[], senses: Partial<Term>): Joined {
  const text = pieces.map((piece) => piece.text).join(' ');
  return [{ text, base: text, known: true, ...spanOf(pieces), ...senses }, pieces.length];
}

const LEADS_TO_A_SIDE = /^(on|onto|to|at|in|into|from)$/;

/** "To the left of", "on top", "at the right-hand side of": a preposition that names a side. */
function sideAt(terms: readonly Term[], at: number): Joined | undefined {
  const via = terms[at]!.link;
  if (!LEADS_TO_A_SIDE.test(via ?? '')) return undefined;
  let end = at + (terms[at + 1]?.text === 'the' ? 2 : 1);
  const word = terms[end++];
  // "To the above of the tree".
  if (/^(above|below)$/.test(word?.link ?? '') && terms[end]?.text === 'of')
    return joined(terms.slice(at, end + 1), { link: word!.link, via });
  if (word?.link === 'left' || word?.link === 'right')
    return joined(terms.slice(at, end), { link: word.link, via });
  if (!word?.side) return undefined;
  if (terms[end]?.text === 'hand') end++;
  if (terms[end]?.text === 'side') end++;
  const next = terms[end];
  // "Into the back of a truck" is into the truck.
  const isInside = via === 'into' && word.side === 'behind';
  if (next?.text === 'of') return joined(terms.slice(at, end + 1), { link: isInside ? via : word.side, via });
  const standsAlone = !next || Boolean(next.joint ?? next.link ?? next.auxiliary ?? next.determiner);
  const isPlace = /^(left|right|on)$/.test(word.side);
  return standsAlone && isPlace ? joined(terms.slice(at, end), { link: word.side, via }) : undefined;
}

/** "Red-haired", "dog shaped", "rocket-powered": an adjective, whose first half is not on stage. */
function adjectiveAt(terms: readonly Term[], at: number): Joined | undefined {
  const [first, second, third] = terms.slice(at, at + 3) as [Term, Term?, Term?];
  if (first.number && /^years?$/.test(second?.text ?? '') && third?.text === 'old') {
    const years = Number(first.number);
    const age = years < 13 ? 'child' : years < 30 ? 'young' : years >= 60 ? 'old' : undefined;
    return joined([first, second!, third], { usually: 'adjective', filler: 'word', age });
  }
  // "As big as a house" is big, and "as quiet as a mouse" only a likeness.
  if (first.text === 'as' && third?.text === 'as' && !second!.determiner)
    return (second!.size ?? second!.color ?? second!.pace ?? second!.feels)
      ? [second!, 2]
      : joined([first, second!, third], { link: 'like' });
  if (!second || (first.determiner ?? first.joint ?? first.auxiliary ?? first.link)) return undefined;
  // "A rolled-up rug".
  const isPhrasal = second.hyphened && second.direction && /..ed$/.test(first.text);
  const isSuffix =
    isPhrasal || (second.hyphened && (second.form === 'ed' || /..ed$|^free$/.test(second.text)));
  if (second.marker !== 'suffix' && !isSuffix) return undefined;
  // "A robot headed to town".
  if (
    !second.hyphened &&
    /^(headed|faced|eyed)$/.test(second.text) &&
    Boolean(thingOf(first) ?? first.pronoun ?? first.given)
  )
    return undefined;
  return joined([first, second], { usually: 'adjective', pieces: [first, second] });
}

/** "Team A", "Cat B": the letter tells it from the others of its kind. */
function letteredAt(terms: readonly Term[], at: number): Joined | undefined {
  const [noun, letter, next] = terms.slice(at, at + 3) as [Term, Term?, Term?];
  const isLetter = letter?.capital && /^[a-h]$/.test(letter.text) && !next?.capital;
  if (!isLetter || !noun.capital || !isLiving(noun)) return undefined;
  // "Team A's batter" and "the Team A car" are all that is seen of their team.
  const rest = terms.slice(at + 2, at + (next?.marker === 'possessive' ? 4 : 3));
  const last = rest.at(-1);
  const isSeen = isLiving(last) || traitsOf(thingOf(last)).has('vehicle');
  const isMember = noun.group && last && !last.plural && (isSeen || last.text.endsWith('er'));
  const { thing, standIn, group, gender, hint } = isMember && isSeen ? last : noun;
  return joined([noun, letter, ...(isMember ? rest : [])], {
    base: `${noun.text} ${letter.text}`,
    thing,
    standIn,
    group: isMember ? undefined : group,
    gender,
    hint,
    usually: 'noun',
  });
}

function halvesOf({ text, start, end }: Term): Term[] {
  const [first, second] = text.split(' ') as [string, string];
  const words = [
    { text: first, start, end: start + first.length },
    { text: second, start: end - second.length, end },
  ];
  return words.flatMap((word) => termsOf([word]));
}

/** "A banana peels itself" names no banana peels. */
function endsInVerb(terms: readonly Term[], at: number): boolean {
  const [before, term, next] = [terms[at - 1], terms[at]!, terms[at + 1]];
  // Nor is "a tiny sun rises" the dawn.
  if (/^(sun|moon) \S+s$/.test(term.text)) return [before, terms[at - 2]].some((each) => each?.text === 'a');
  const isSingular =
    /^an?$/.test(terms.slice(0, at).findLast((each) => !(each.color ?? each.size ?? each.age))?.text ?? '') ||
    (before?.text === 'the' && /^(an?|the|its|itself|his|her)$/.test(next?.text ?? ''));
  if (!isSingular || !term.plural || !/^\S+ \S+s$/.test(term.text)) return false;
  const [doer, verb] = halvesOf(term);
  return Boolean(thingOf(doer) && verb!.verb);
}

const canEndLine = ({ determiner, link, joint, auxiliary, color, size, number, thing }: Term): boolean =>
  !(determiner ?? link ?? joint ?? auxiliary ?? number) && Boolean(thing ?? !(color ?? size));

/** Whether a line only carries on the one before, as in a paragraph that was wrapped. */
const runsOn = (last: Term, first: Term): boolean =>
  !canEndLine(last) ||
  (!first.capital &&
    Boolean(first.link ?? first.joint ?? first.auxiliary ?? first.form?.match(/ing|ed|s/)) &&
    !first.thing);

/** With the word before them, these are two words: "from on to off", "stands up to bow". */
const FALSE_COMPOUNDS =
  /^((from on|(stands?|standing|stood|gets?|got|wakes?|woke|sits?|sat) up) to|(gets|got) caught in)$/;

/** Joins the runs of terms that work as one word, and puts a stop between the lines of a list. */
export function withCompounds(terms: readonly Term[]): Term[] {
  const result: Term[] = [];
  for (let at = 0; at < terms.length;) {
    const first = terms[at]!;
    if (first.opensLine && at > 0 && !runsOn(terms[at - 1]!, first))
      result.push({ text: '.', base: '.', known: true, joint: 'stop', start: first.start, end: first.start });
    // "A glass is filled with water" is an event, where "a glass filled with water" is a thing.
    const isFilling = first.text === 'filled with' && terms[at - 1]?.auxiliary === 'be';
    // "Swims over to eat".
    const next = terms[at + 1];
    const isPurpose =
      /^(over|up) to$/.test(first.text) &&
      next?.verb &&
      next.form === 'base' &&
      !(thingOf(next) ?? next.place ?? next.kind);
    if (
      isFilling ||
      isPurpose ||
      endsInVerb(terms, at) ||
      FALSE_COMPOUNDS.test(`${terms[at - 1]?.text} ${first.text}`)
    ) {
      result.push(...halvesOf(terms[at++]!));
      continue;
    }
    const [term, length] = sideAt(terms, at) ?? letteredAt(terms, at) ?? adjectiveAt(terms, at) ?? [first, 1];
    result.push(term);
    at += length;
  }
  return result;
}
