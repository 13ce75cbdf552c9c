import { DurableObject } from 'cloudflare:workers';
import { draw } from '../rules/pool.ts';
import { secretChance } from './chance.ts';
import { FILMS } from './films/index.ts';
import { load, save } from './stored.ts';

const REMEMBERED_DAYS = 30;

interface Calendar {
  version: 1;
  seen: string[];
  recent: { day: number; film: string }[];
}

/** Draws each day's film at random when it is first asked for, so there is no schedule or key to find. */
export class CalendarObject extends DurableObject {
  filmOn(day: number): string {
    const { seen, recent } = load<Calendar>(this.ctx.storage) ?? { seen: [], recent: [] };
    const known = recent.find((premiere) => premiere.day === day);
    if (known) return known.film;

    const drawn = draw(
      FILMS,
      { seen, current: [], previous: recent.map(({ film }) => film) },
      secretChance(),
    );
    const calendar: Calendar = {
      version: 1,
      seen: drawn.seen,
      recent: [...recent, { day, film: drawn.id }].slice(-REMEMBERED_DAYS),
    };
    save(this.ctx.storage, calendar);
    return drawn.id;
  }
}
