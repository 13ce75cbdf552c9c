import type { Film } from './film.ts';
import type { Settings } from './room.ts';

const MODERN_FROM_YEAR = 2010;

export function poolOf(films: readonly Film[], { cinema, era }: Pick<Settings, 'cinema' | 'era'>): Film[] {
  return films.filter(
    ({ language, year }) =>
      (cinema === 'mixed' || (cinema === 'american') === (language === 'English')) &&
      (era === 'all' || (era === 'modern') === year >= MODERN_FROM_YEAR),
  );
}

/** Film ids. */
export interface History {
  seen: readonly string[];
  /** Shown in the match under way, and so never drawn again. */
  current: readonly string[];
  /** Shown in the match before, and so drawn only when nothing else is left. */
  previous: readonly string[];
}

/** Draws an unseen film. A pool that is used up is forgotten first; films outside it stay seen. */
export function draw(
  pool: readonly Film[],
  history: History,
  chance: number,
): { id: string; seen: string[] } {
  const ids = pool.map(({ id }) => id);
  const usedUp = ids.every((id) => history.seen.includes(id));
  const seen = history.seen.filter((id) => !usedUp || !ids.includes(id) || history.current.includes(id));
  const unseen = ids.filter((id) => !seen.includes(id));
  const fresh = unseen.filter((id) => !history.previous.includes(id));
  const choices = fresh.length > 0 ? fresh : unseen;
  const id = choices[Math.floor(chance * choices.length)]!;
  return { id, seen: [...seen, id] };
}
