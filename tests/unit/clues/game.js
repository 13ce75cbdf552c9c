import { settle } from '../../../src/clues/rules/clock.ts';
import { apply } from '../../../src/clues/rules/commands.ts';
import { filmById } from '../../../src/clues/rules/film.ts';
import { join, markPresent, openRoom } from '../../../src/clues/rules/seats.ts';
import { viewOf } from '../../../src/clues/rules/view.ts';
import { FILMS } from '../../../src/clues/server/films/index.ts';
import { Random } from '../../../src/screenplay/random.ts';

export const credentialOf = (number) => String(number).padStart(32, 'c');

/** The code of the refusal that an action meets, if any. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (!error.code) throw error;
    return error.code;
  }
}

/** Drives the rules as the server does, on a clock of its own. Players are numbered from 1, the host. */
export class Game {
  now = 1_000_000;
  messages = 0;

  constructor(players = 2, settings = {}, seed = 1) {
    this.random = new Random(seed);
    this.room = openRoom(
      'ABCDEF',
      { credential: credentialOf(1), name: 'P1', mode: settings.mode ?? 'individual' },
      this.now,
    );
    this.connect(1);
    while (this.room.players.length < players) this.join();
    this.send(1, { type: 'settings', settings });
  }

  join(name = `P${this.room.joined + 1}`) {
    this.room = join(this.room, { credential: credentialOf(this.room.joined + 1), name }, this.now);
    this.connect(...this.room.players.map(({ id }) => id));
  }

  /** Exactly these players are connected. */
  connect(...ids) {
    this.room = settle(markPresent(this.room, new Set(ids), this.now), this.now);
  }

  wait(ms) {
    this.room = settle(this.room, (this.now += ms));
  }

  send(player, command, id = String(++this.messages)) {
    const moment = { now: this.now, chance: this.random.next(), films: FILMS };
    this.room = settle(apply(this.room, player, { id, command }, moment), this.now);
  }

  view(player = 1) {
    return viewOf(this.room, player, this.now, FILMS);
  }

  get round() {
    return this.room.match?.rounds.at(-1);
  }

  get turn() {
    return { match: this.room.matches, round: this.room.match?.rounds.length ?? 0 };
  }

  get film() {
    return filmById(FILMS, this.round.film);
  }

  start() {
    this.send(this.room.host, { type: 'start', match: this.room.matches + 1 });
    return this;
  }

  guess(player, text = this.film.title) {
    this.send(player, { type: 'guess', ...this.turn, clue: this.round?.clue ?? 0, text });
  }

  advance() {
    this.send(this.room.host, { type: 'advance', ...this.turn });
  }

  /** Plays a match in which these players get every film at once, and returns its films. */
  playMatch(...solvers) {
    this.start();
    while (!this.room.match.result) {
      for (const player of solvers) this.guess(player);
      this.wait(90_000);
      this.advance();
    }
    return this.room.match.rounds.map(({ film }) => film);
  }

  get scores() {
    return Object.fromEntries(
      this.view(this.room.host).scoreboard.standings.map(({ id, score }) => [id, score]),
    );
  }
}
