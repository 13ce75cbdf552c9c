import { expect, it } from 'vitest';
import { FILMS } from '../../../src/clues/server/films/index.ts';
import { Game } from './game.js';

const CINEMAS = { mixed: /./, indian: /Hindi|Tamil|Telugu/, american: /English/ };
const ERAS = { all: [0, 9999], classic: [0, 2009], modern: [2010, 9999] };
const FILTERS = Object.keys(CINEMAS).flatMap((cinema) => Object.keys(ERAS).map((era) => [cinema, era]));

it.each(FILTERS)('%s, %s: shows every film once before any twice', (cinema, era) => {
  const [from, to] = ERAS[era];
  const pool = FILMS.filter(
    ({ language, year }) => CINEMAS[cinema].test(language) && year >= from && year <= to,
  );
  const size = 200 / (cinema === 'mixed' ? 1 : 2) / (era === 'all' ? 1 : 2);
  const game = new Game(2, { cinema, era });
  const shown = [];
  while (shown.length < size) {
    expect(game.view().pool).toEqual({ size, unseen: size - shown.length });
    shown.push(...game.playMatch());
  }
  expect(shown.toSorted()).toEqual(pool.map(({ id }) => id).sort());

  const afterReset = game.playMatch();
  expect(new Set([...shown.slice(-5), ...afterReset]).size).toBe(10);
  expect(game.view().pool.unseen).toBe(size - 5);
});

it('keeps its history when the filters change, and resets only the pool that ran out', () => {
  const game = new Game(2, { cinema: 'american' });
  const american = game.playMatch();
  game.send(1, { type: 'settings', settings: { cinema: 'indian', era: 'modern' } });
  for (let match = 0; match < 11; match++) game.playMatch();
  game.send(1, { type: 'settings', settings: { cinema: 'american', era: 'all' } });
  expect(game.view().pool.unseen).toBe(95);
  expect(game.room.seen).toEqual(expect.arrayContaining(american));
  expect(new Game().view().pool.unseen).toBe(200);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'repeats nothing from this match or the last when the pool runs out midway (seed %i)',
  (seed) => {
    const game = new Game(3, { cinema: 'indian', era: 'classic' }, seed);
    game.start().send(3, { type: 'leave' });
    let previous = [];
    for (let match = 0; match < 12; match++) {
      const films = game.playMatch();
      expect(new Set([...previous, ...films]).size).toBe(previous.length + 5);
      previous = films;
    }
  },
);
