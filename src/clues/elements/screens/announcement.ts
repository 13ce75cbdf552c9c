import type { Clue } from '../../rules/film.ts';
import type { RoomView } from '../../rules/view.ts';
import { spokenBlanks } from '../parts/clue-cards.ts';
import type { Session } from '../session.ts';
import { dailyPrompt } from './daily.ts';
import { verdictOf } from './results.ts';
import { guessPrompt } from './round.ts';

function latest(clues: Clue[]): string {
  const { text, blanks } = clues.at(-1)!;
  return `Clue ${clues.length}: ${text} ${blanks ? spokenBlanks(blanks) : ''}`;
}

function inRoom(view: RoomView): string[] {
  const { round, phase, players } = view;
  if (phase === 'results') return [verdictOf(view.scoreboard)];
  if (!round) return [`In the lobby: ${players.map(({ name }) => name).join(', ')}`];
  return round.reveal
    ? [`The film was ${round.reveal.answer.title}.`]
    : [latest(round.clues), guessPrompt(view, round)];
}

/** What a screen reader is told without being asked: the news, in parts that change separately. */
export function announcementOf({ room, daily, page }: Session): string[] {
  if (room.view) return inRoom(room.view);
  const view = page === 'daily' ? daily.view : null;
  return view && !view.outcome ? [latest(view.clues), dailyPrompt(view)] : [];
}
