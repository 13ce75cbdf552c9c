import { expect, it } from 'vitest';
import { winnersOf } from '../../../src/clues/rules/scores.ts';
import { Game, refusal } from './game.js';

const TEAMS = { mode: 'teams' };
const sides = (game) => game.room.players.map(({ team }) => team[0]).join('');

it('sends a newcomer to the smaller team, and deals everyone out when teams are switched on', () => {
  const game = new Game(3, TEAMS);
  expect(sides(game)).toBe('pgp');
  game.send(2, { type: 'team', team: 'purple' });
  game.join();
  game.join();
  game.send(1, { type: 'settings', settings: TEAMS });
  expect(sides(game)).toBe('pppgg');
  game.send(1, { type: 'settings', settings: { mode: 'individual' } });
  expect(refusal(() => game.send(2, { type: 'team', team: 'gold' }))).toBe('no-teams');
  game.send(1, { type: 'settings', settings: TEAMS });
  expect(sides(game)).toBe('pgpgp');
});

it('starts only with equal, non-empty teams', () => {
  for (const players of [1, 3, 7]) expect(refusal(() => new Game(players, TEAMS).start())).toBe('not-ready');
  for (const players of [2, 8]) expect(new Game(players, TEAMS).start().view().phase).toBe('round');
  const lopsided = new Game(2, TEAMS);
  lopsided.send(2, { type: 'team', team: 'purple' });
  expect(refusal(() => lopsided.start())).toBe('not-ready');
});

it('lets any member name the team, in 1 to 24 characters unlike the other’s', () => {
  const game = new Game(4, TEAMS);
  const name = (text) => refusal(() => game.send(4, { type: 'name-team', name: text }));
  expect(['', 'x'.repeat(25), ' team  PURPLE'].map(name)).toEqual(['bad-text', 'bad-text', 'name-taken']);
  expect(['x', 'x'.repeat(24), ' The \t Extras '].map(name)).toEqual([undefined, undefined, undefined]);
  expect(game.view().teamNames).toEqual({ purple: 'Team Purple', gold: 'The Extras' });
});

it('locks sides and names during a match', () => {
  const game = new Game(2, TEAMS).start();
  expect(refusal(() => game.send(2, { type: 'team', team: 'purple' }))).toBe('locked');
  expect(refusal(() => game.send(2, { type: 'name-team', name: 'Late' }))).toBe('locked');
});

it('adds up personal points, and shares a tie', () => {
  const game = new Game(4, TEAMS);
  game.playMatch(1, 2, 4);
  expect(game.view().scoreboard.teams.map(({ score }) => score)).toEqual([1500, 3000]);
  expect(winnersOf(game.view().scoreboard)).toEqual(['Team Gold']);
  game.playMatch(1, 2);
  expect(winnersOf(game.view().scoreboard)).toEqual(['Team Purple', 'Team Gold']);
});

it('keeps a finished result whatever changes later', () => {
  const game = new Game(2, TEAMS);
  game.playMatch(2);
  const { scoreboard } = game.view();
  game.send(2, { type: 'name-team', name: 'Renamed' });
  game.send(2, { type: 'team', team: 'purple' });
  game.send(1, { type: 'settings', settings: { mode: 'individual' } });
  expect(game.view().scoreboard).toEqual(scoreboard);
});
