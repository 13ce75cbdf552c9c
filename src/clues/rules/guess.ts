import type { Film } from './film.ts';
import { soundOf, type Spelling, spellingOf, typosBetween } from './spelling.ts';

const VERY_SHORT_LETTERS = 4;
const LONG_LETTERS = 9;

const typosForgiven = ({ length }: string): number =>
  length <= VERY_SHORT_LETTERS ? 0 : length < LONG_LETTERS ? 1 : 2;

const spellings = new WeakMap<Film, Spelling[]>();

function namesOf(film: Film): Spelling[] {
  if (!spellings.has(film)) {
    // Run into the next word, "The" is kept: a guess that mistypes it or its space still has it.
    const names = new Set([film.title, film.title.replace(/^The /, 'The'), ...(film.aliases ?? [])]);
    spellings.set(film, [...names].map(spellingOf));
  }
  return spellings.get(film)!;
}

function isNear(guess: Spelling, name: Spelling, transliterated: boolean): boolean {
  if (name.letters.length <= VERY_SHORT_LETTERS) return false;
  if (guess.numbers && guess.numbers !== name.numbers) return false;
  const within = (typed: string, meant: string) => typosBetween(typed, meant) <= typosForgiven(meant);
  return (
    within(guess.letters, name.letters) ||
    (transliterated && within(soundOf(guess.letters), soundOf(name.letters)))
  );
}

/** Whether a guess names the film. A near miss counts only if no other known title is nearer. */
export function namesFilm(typed: string, film: Film, films: readonly Film[]): boolean {
  // The film's own year may follow its title. Any other year names a remake or the original.
  const guess = spellingOf(typed.replace(new RegExp(`(?<=\\S)\\W+${film.year}\\W*$`), ''));
  const names = namesOf(film);
  if (names.some(({ letters }) => letters === guess.letters)) return true;

  const near = names.filter((name) => isNear(guess, name, film.language !== 'English'));
  if (near.length === 0) return false;
  const typos = Math.min(...near.map(({ letters }) => typosBetween(guess.letters, letters)));
  const rivals = [
    ...films.filter((other) => other !== film).flatMap(namesOf),
    ...(film.lookalikes ?? []).map(spellingOf),
  ];
  return !rivals.some(
    ({ letters }) =>
      Math.abs(letters.length - guess.letters.length) < typos && typosBetween(guess.letters, letters) < typos,
  );
}
