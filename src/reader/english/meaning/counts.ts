import { listOf } from '../../../library/vocabulary/lists.ts';
import { MAX_COUNT } from '../../../script/limits.ts';
import { describes, isPlural } from '../grammar/classes.ts';
import type { Tagged } from '../grammar/tag.ts';
import { listedIn } from '../words/dictionary.ts';
import { isLiving } from '../things.ts';

/** How many a bare plural is. */
export const SOME = 3;

/** Before a singular noun, such digits count nothing: "1965 car". */
const YEAR = /^(1[89]|20)\d\d$/;

/** "Twenty-five", "two hundred and ten", "three dozen", "1,000". */
function numberIn(terms: readonly Tagged[]): number {
  return terms.reduce((total, { base, text, number }) => {
    const value = Number(base === 'dozen' && total ? 12 : (number ?? 0));
    const multiplies = base === 'dozen' || (value >= 100 && !/^\d/.test(text));
    return multiplies && value ? (total || 1) * value : total + value;
  }, 0);
}

/** How many of `noun` the words before it ask for, or undefined when they do not say. */
export function countOf(terms: readonly Tagged[], noun: Tagged): number | undefined {
  const before = terms.slice(0, terms.indexOf(noun) + 1);
  // "One of the three pigs" is one.
  const counting =
    before.some(({ text }) => text === 'of') && before[0]!.number ? before.slice(0, 1) : before;
  const number = Math.min(numberIn(counting), MAX_COUNT);
  const group = before.find((term) => term.group);
  const hasA = terms[0]!.determiner === 'a';
  // "Five sheep" counts, but not "a 747 jet" or "60 fps robot".
  const between = before.slice(before.findLastIndex((term) => term.number) + 1, -1);
  const isTally =
    !YEAR.test(`${number}`) && !hasA && between.every((term) => describes(term) || !term.filler);
  if (number && (isPlural(noun) || group || isTally || before.some(({ base }) => base === 'hundred')))
    return number;
  // A pair of scissors is one thing, and so is a lot of sand.
  if (group)
    return /pair|lot|plenty/.test(group.base) && !isPlural(noun) && !isLiving(noun) ? 1 : Number(group.group);
  return !isPlural(noun) && terms[0]!.is === 'determiner' ? 1 : undefined;
}

/** Things that are modelled as a pair, with the thing that is one of the two. */
const HALVES: Record<string, string> = { boots: 'boot', shoes: 'shoe' };

/** What to stage, and how many: "shoes" are one pair, and "three shoes" are three. */
export function tallied(
  thing: string | undefined,
  count: number | undefined,
  noun: Tagged,
): { thing?: string; count: number } {
  const half = thing && HALVES[thing];
  // String lights and drumsticks are several already.
  const isSeveral = isPlural(noun) && !/(light|stick)s$/.test(thing ?? '');
  if (!half) return { thing, count: count ?? (isSeveral ? Number(listedIn('tally', noun.base) ?? SOME) : 1) };
  return count && (count > 1 || !noun.text.endsWith('s')) ? { thing: half, count } : { thing, count: 1 };
}

const FAMILY = listOf('man woman girl boy');
const GROWN_UPS = listOf('man woman person');
const ELDERS = listOf('old_man old_woman');
const CHILDREN = listOf('girl boy child');

/** Who a couple, a family or a crowd is made up of, in turn. "Three people" is left as three of one thing. */
export function partyOf(terms: readonly Tagged[], noun: Tagged): string[] {
  const assortment = listedIn('assortment', noun.base);
  if (assortment) return listOf(assortment);
  const group = terms.find((term) => term.group)?.base;
  const isCounted = noun.thing && terms.some((term) => term.number);
  if (group === 'twin' || !(group ?? (isPlural(noun) && !isCounted))) return [];
  if (noun.thing === 'child') return CHILDREN;
  if ((noun.thing ?? noun.standIn) !== 'person') return [];
  if (group === 'family') return FAMILY;
  return terms.some(({ age }) => age === 'old') ? ELDERS : GROWN_UPS;
}
