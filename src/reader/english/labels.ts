import { passagesOf, type Passage, type Purpose } from '../layout.ts';
import { thingOf, traitsOf } from './things.ts';
import { listedIn } from './words/dictionary.ts';
import { scan } from './words/scan.ts';
import { termsOf } from './words/terms.ts';

/** Whether the words could be all that a character is called: "Cat", "Old man", "Maria". */
function namesSpeaker(label: string): boolean {
  const terms = termsOf(scan(label));
  if (
    terms.length === 0 ||
    terms.some(({ determiner, link, joint }) => (determiner && determiner !== 'the') ?? link ?? joint)
  )
    return false;
  const last = terms.findLast(({ number }) => !number) ?? terms[0]!;
  const isName =
    Boolean(last.given) ||
    last.pronoun === 'i' ||
    (!last.known && /^\p{Lu}/u.test(label) && terms.length < 3);
  const speaks =
    traitsOf(thingOf(last)).has('living') ||
    (Boolean(last.thing) && !last.kind && !last.place && terms.length === 1);
  return isName || speaks;
}

/** What the words before a colon say of the words after it. */
function purposeOf(label: string): Purpose | undefined {
  const plain = label
    .toLowerCase()
    .replace(/[ -]?(\d+|one|two|three|four|five)$/, '')
    .replaceAll('-', ' ');
  // "Final boss: a dragon" says who it is.
  if (/ boss$/.test(plain) || /^boss$/.test(label)) return undefined;
  return listedIn('label', plain) ?? (namesSpeaker(label) ? 'speech' : undefined);
}

export const passagesIn = (text: string): Passage[] => passagesOf(text, purposeOf);
