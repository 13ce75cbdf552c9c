import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextDue } from '../../../src/clues/rules/clock.ts';
import { codeFrom, inviteLink, tidyCode } from '../../../src/clues/rules/code.ts';
import { join } from '../../../src/clues/rules/seats.ts';
import { tidyName } from '../../../src/clues/rules/text.ts';
import { credentialOf, Game, refusal } from './game.js';

describe('codes', () => {
  it.each([
    'abc234',
    ' ABC 234\n',
    'abc-234',
    'ABC–234',
    '“ABC234”',
    '\ufeffABC234',
    'ＡＢＣ２３４',
    'Come! https://a.example/p?q=1#room=abc234.',
  ])('cleans up %j', (typed) => expect(tidyCode(typed)).toBe('ABC234'));

  it.each(['', 'ABC23', 'ABC2345', 'ABC230', 'https://a.example/'])('refuses %j', (typed) => {
    expect(refusal(() => tidyCode(typed))).toBe('bad-code');
  });

  it('reads any code back from its invite link', () => {
    const readsBack = (bytes) =>
      tidyCode(inviteLink('https://a.example/?x=1#old', codeFrom(bytes))) === codeFrom(bytes);
    fc.assert(fc.property(fc.uint8Array({ minLength: 6, maxLength: 6 }), readsBack), { seed: 1 });
  });
});

describe('joining', () => {
  it('numbers a repeated name, within the limit on length', () => {
    const game = new Game(1);
    for (const name of ['Sam', ' sam ', 'Sam', 'x'.repeat(20), 'x'.repeat(20), '__proto__']) game.join(name);
    expect(game.room.players.map(({ name }) => name).slice(1)).toEqual([
      'Sam',
      'sam 2',
      'Sam 3',
      'x'.repeat(20),
      `${'x'.repeat(18)} 2`,
      '__proto__',
    ]);
  });

  it('tidies names, and refuses blank or long ones', () => {
    expect(tidyName('\u202e Asha\t\n Rao\0')).toBe('Asha Rao');
    expect(tidyName('🎬'.repeat(20))).toBe('🎬'.repeat(20));
    for (const name of ['', ' \u200b', '\u3164', 'x'.repeat(21)])
      expect(refusal(() => tidyName(name))).toBe('bad-text');
  });

  it('seats eight and no more', () => {
    const game = new Game(8);
    expect(refusal(() => game.join())).toBe('full');
  });

  it('is for the lobby only, but a retry finds its seat at any time', () => {
    const game = new Game().start();
    expect(refusal(() => game.join())).toBe('in-progress');
    expect(join(game.room, { credential: credentialOf(2), name: 'P2' }, game.now)).toBe(game.room);

    const finished = new Game();
    finished.playMatch();
    expect(refusal(() => finished.join())).toBe('in-progress');
    finished.send(1, { type: 'lobby' });
    finished.join();
    expect(finished.room.players).toHaveLength(3);
  });
});

describe('leaving', () => {
  it('removes only the leaver, passes the host on in order, and deletes an empty room', () => {
    const game = new Game(3);
    game.send(1, { type: 'leave' });
    expect(game.view(2)).toMatchObject({ host: 2, players: [{ id: 2 }, { id: 3 }] });
    expect(refusal(() => game.send(1, { type: 'leave' }))).toBe('no-seat');
    game.send(3, { type: 'leave' });
    expect(game.room.host).toBe(2);
    game.send(2, { type: 'leave' });
    expect(game.room).toBeNull();
  });

  it.each([
    ['a round', 1, (game) => game.start().guess(1)],
    ['a reveal', 1, (game) => (game.start().guess(1), game.wait(30_000))],
    ['the results', 5, (game) => game.playMatch(1)],
  ])('during %s returns the others to the lobby with all but their scores', (_, shown, play) => {
    const game = new Game(4, { mode: 'teams', difficulty: 'hard' });
    game.send(1, { type: 'name-team', name: 'Reels' });
    play(game);
    game.send(4, { type: 'leave' });
    expect(game.view()).toMatchObject({
      phase: 'lobby',
      endedBy: 'P4',
      settings: { mode: 'teams', difficulty: 'hard' },
      teamNames: { purple: 'Reels' },
      pool: { unseen: 200 - shown },
    });
    expect(game.scores).toEqual({ 1: 0, 2: 0, 3: 0 });
  });
});

describe('an absent host', () => {
  it('hands over after exactly a minute to the earliest player present, and keeps the seat', () => {
    const game = new Game(4);
    game.connect(3, 4);
    expect(nextDue(game.room)).toBe(game.now + 60_000);
    game.wait(59_999);
    expect(game.room.host).toBe(1);
    game.wait(1);
    game.connect(1, 2, 3, 4);
    expect(game.room.host).toBe(3);
    expect(game.room.players).toHaveLength(4);
  });

  it('starts the minute afresh on coming back', () => {
    const game = new Game();
    for (let absence = 0; absence < 3; absence++) {
      game.connect(2);
      game.wait(59_000);
      game.connect(1, 2);
    }
    expect(game.room.host).toBe(1);
  });

  it('stays host of an empty house until somebody else returns', () => {
    const game = new Game();
    game.connect();
    game.wait(600_000);
    expect([game.room.host, nextDue(game.room)]).toEqual([1, game.room.expiresAt]);
    game.connect(2);
    expect(game.room.host).toBe(2);
  });
});

it('a room expires after exactly 24 hours', () => {
  const game = new Game();
  game.wait(86_399_999);
  expect(game.room).not.toBeNull();
  game.wait(1);
  expect(game.room).toBeNull();
});
