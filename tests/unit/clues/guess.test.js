import fc from 'fast-check';
import { expect, it } from 'vitest';
import { namesFilm } from '../../../src/clues/rules/guess.ts';
import { FILMS } from '../../../src/clues/server/films/index.ts';

const counts = (title, typed) =>
  namesFilm(
    typed,
    FILMS.find((film) => film.title === title),
    FILMS,
  );

it.each([
  [
    'The Godfather',
    [
      'godfather',
      'THE GOD FATHER!',
      'Godfather, The',
      '“The Godfather”',
      'gödfáther',
      'godfahter',
      'teh godfather',
      'thegodfather',
      'Godfather Part 1',
    ],
  ],
  ["Singin' in the Rain", ['singing in the rain', 'Singin’ in the Rain']],
  ['3 Idiots', ['three idiots', '3idiots', 'thre idiots', '3 idots']],
  ['The Sixth Sense', ['6th sense', 'sixth sence']],
  ['Big Hero 6', ['big hero six', 'Big Hero VI']],
  ['96', ['ninety-six', "'96"]],
  ['WALL-E', ['walle', 'Wall·E']],
  ['E.T. the Extra-Terrestrial', ['et', 'E.T.', 'et the extraterrestrial']],
  ['A Quiet Place', ['quiet place', 'the quiet place']],
  ['Titanic', ['Titanic (1997)', 'titanik']],
  ['Sholay', ['sholey', 'Sholaay']],
  ['Deewaar', ['diwar', 'deevar']],
  ['Baahubali: The Beginning', ['bahubali', 'Bahubali 1']],
  ['Dilwale Dulhania Le Jayenge', ['dilvale dulhaniya le jaayenge', 'ddlj']],
  ['Kabhi Khushi Kabhie Gham', ['kabhi kushi kabhi gam', 'K3G']],
  ['Up', ['UP!']],
])('%s is named by %j', (title, guesses) => {
  expect(guesses.filter((typed) => !counts(title, typed))).toEqual([]);
});

it.each([
  ['Up', ['us', 'upp', 'u']],
  ['Jaws', ['jaw', 'paws', 'Jaws 2']],
  ['PK', ['pq']],
  ['96', ['97', 'ninety', '69']],
  ['Alien', ['Aliens', 'alienss', 'Alien 3', 'Alien³']],
  ['Toy Story', ['Toy Story 2', 'toystory3', 'toy story two', 'Toy Story IV', 'toy']],
  ['Rocky', ['Rocky V', 'Rocky II']],
  ['Gladiator', ['Gladiator II']],
  ['The Godfather', ['The Godfather Part II']],
  ['Dune', ['Dune: Part Two', 'Dune (1984)']],
  ['Dhoom', ['Dhoom 2']],
  ['Big Hero 6', ['big hero 7']],
  ['Ponniyin Selvan: I', ['Ponniyin Selvan: II', 'PS2']],
  ['Inception', ['Deception']],
  ['The Matrix', ['the', '???', 'constructor', '__proto__']],
])('%s is not named by %j', (title, guesses) => {
  expect(guesses.filter((typed) => counts(title, typed))).toEqual([]);
});

it('never takes one film’s exact title for another, wherever it is listed', () => {
  const [alien, aliens] = ['Alien', 'Aliens'].map((title) => ({ title, language: 'English' }));
  expect(namesFilm('Aliens', alien, [alien, aliens])).toBe(false);
  expect(namesFilm('Alien', aliens, [alien, aliens])).toBe(false);
  for (const film of FILMS) {
    for (const name of [film.title, ...(film.aliases ?? [])])
      expect(FILMS.filter((other) => namesFilm(name, other, FILMS))).toEqual([film]);
    for (const name of film.lookalikes ?? []) expect(namesFilm(name, film, FILMS), name).toBe(false);
  }
});

it('forgives any one slip in a long title, and no sequel number on any', () => {
  const long = FILMS.filter(({ title }) => /^[a-z]{10,}$/i.test(title));
  fc.assert(
    fc.property(fc.constantFrom(...long), fc.nat(9), fc.constantFrom('', 'x', 'e'), (film, at, slip) =>
      namesFilm(film.title.slice(0, at) + slip + film.title.slice(at + 1), film, FILMS),
    ),
    { seed: 1 },
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...FILMS),
      fc.constantFrom('2', 'II', 'three', 'Part 2'),
      (film, number) => !namesFilm(`${film.title} ${number}`, film, FILMS),
    ),
    { seed: 1, numRuns: 500 },
  );
});
