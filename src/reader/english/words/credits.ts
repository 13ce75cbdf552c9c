import { spanOf } from '../../span.ts';
import type { Term } from './terms.ts';

const LONGEST_NAME = 4;
const LONGEST_TITLE = 8;

/** After these, even an everyday name is a credit. */
const MAKES = /^(directed|illustrated|photographed|filmed|art|artwork)$/;

const isBreak = ({ link, joint, determiner, auxiliary }: Term): boolean =>
  Boolean(link ?? joint ?? determiner ?? auxiliary);

const isPause = (term?: Term): boolean => !term || term.joint === 'comma' || term.joint === 'stop';

const isCast = ({ thing, standIn, kind }: Term): boolean => Boolean(thing ?? standIn) && kind !== 'medium';

/** The words that come after `at`, up to the next that joins phrases. */
function nameAfter(terms: readonly Term[], at: number): Term[] {
  const next = terms.slice(at + 1, at + 1 + LONGEST_NAME);
  return next.some(isBreak) ? next.slice(0, next.findIndex(isBreak)) : next;
}

const isStrange = (name: Term[]): boolean => name.length > 1 && name.some(({ strange }) => strange);

/** The end of credits such as "by Greg Rutkowski, Tom Fox and Alphonse Mucha", but not of "by the sea". */
function endOfCredits(terms: readonly Term[], start: number, hasSubject: boolean): number {
  let end = start;
  for (let joint = start, isListed = terms[start]!.link === 'by'; isListed;) {
    const name = nameAfter(terms, joint);
    // Words that are all in the vocabulary, such as "red dragon", are back to describing the scene.
    const isPlain = name.every(({ known }) => known) && !name[0]?.given;
    if (isPlain || (joint === start && !isStrange(name) && !MAKES.test(terms[start - 1]?.text ?? ''))) break;
    joint += name.length + 1;
    // A last name that may be everyday words goes only if the scene has its subject already.
    if (isStrange(name) || (name.length > 1 && hasSubject)) end = joint;
    isListed = /^(comma|and)$/.test(terms[joint]?.joint ?? '');
  }
  return end;
}

/** The end of "in the style of …", or of a tag such as "Ghost in the Shell style", that opens at `start`. */
function endOfStyle(terms: readonly Term[], start: number, hasSubject: boolean): number {
  const [before, first] = [terms[start - 1], terms[start]!];
  const ahead = terms.slice(start, start + LONGEST_TITLE);
  const tag = ahead.some(isPause) ? ahead.slice(0, ahead.findIndex(isPause)) : ahead;
  if (first.text === 'style of') return start + tag.length;
  const length = tag.findIndex(({ filler }) => filler === 'style') + 1;
  const isTitle = tag.slice(0, Math.max(0, length - 1)).every((term) => term.capital || isBreak(term));
  const opens =
    hasSubject &&
    ((isPause(before) && first.determiner !== 'a') ||
      (before?.text === 'in' && !tag.slice(0, length).some(({ text }) => text === 'in')));
  return length > 1 && (opens || (first.capital && isTitle) || (length === 2 && !isBreak(first)))
    ? start + length
    : start;
}

/** Folds each credit and each named style into one term, which stages nothing. It keeps a style that can be shown. */
export function withoutCredits(terms: readonly Term[]): Term[] {
  const kept: Term[] = [];
  let hasSubject = false;
  for (let at = 0; at < terms.length;) {
    const end = Math.max(endOfCredits(terms, at, hasSubject), endOfStyle(terms, at, hasSubject));
    if (end === at) {
      hasSubject ||= isCast(terms[at]!);
      kept.push(terms[at++]!);
      continue;
    }
    const pieces = terms.slice(at, end);
    const text = pieces.map((piece) => piece.text).join(' ');
    const { style } = pieces.find((piece) => piece.style) ?? {};
    // "Cyberpunk style" is a place and an hour, but "Blade Runner style" is neither.
    const words = pieces.filter((piece) => !isBreak(piece) && piece.filler !== 'style');
    const { place, hour } = words.length === 1 && !isCast(words[0]!) ? words[0]! : ({} as Term);
    const filler = words.every((word) => word.filler) ? 'adverb' : undefined;
    kept.push({
      text,
      base: text,
      known: true,
      usually: 'adverb',
      style,
      filler,
      place,
      hour,
      pieces,
      ...spanOf(pieces),
    });
    at = end;
  }
  return kept;
}
