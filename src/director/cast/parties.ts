import { listOf } from '../../library/vocabulary/lists.ts';
import type { NounPhrase } from '../read/phrases.ts';

const FAMILY = listOf('man woman girl boy');
const GROWN_UPS = listOf('man woman person');
const ELDERS = listOf('old_man old_woman');
const CHILDREN = listOf('girl boy child');

/** Who a couple, a family or a crowd is made up of, in turn. "Three people" is left as three of one thing. */
export function partyOf({ terms, named }: NounPhrase): string[] {
  const noun = named.at(-1);
  const group = terms.find((term) => term.group)?.base;
  const isCounted = noun?.thing && terms.some((term) => term.number);
  if (!noun || group === 'twin' || !(group ?? (noun.ending === 's' && !isCounted))) return [];
  if (noun.thing === 'child') return CHILDREN;
  if ((noun.thing ?? noun.standIn) !== 'person') return [];
  if (group === 'family') return FAMILY;
  return terms.some(({ text }) => /^(old|elderly)$/.test(text)) ? ELDERS : GROWN_UPS;
}
