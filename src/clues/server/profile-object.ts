import { DurableObject } from 'cloudflare:workers';
import { dailyViewOf, dayOf, NEW_PROFILE, play, type Premiere, type Profile } from '../rules/daily.ts';
import { filmById } from '../rules/film.ts';
import type { DailyMove } from '../rules/protocol.ts';
import type { CalendarObject } from './calendar-object.ts';
import { FILMS } from './films/index.ts';
import { answering, reply } from './replies.ts';
import { load, save } from './stored.ts';

/** The binding that a profile needs. */
export interface ProfileEnv {
  CALENDAR: DurableObjectNamespace<CalendarObject>;
}

// Shared by the profiles of an isolate, so that the one calendar is asked once a day and not once a guess.
let latest: Premiere | undefined;

async function premiereOn(day: number, env: ProfileEnv): Promise<Premiere> {
  if (latest?.day === day) return latest;
  const film = filmById(FILMS, await env.CALENDAR.getByName('daily').filmOn(day));
  return (latest = { day, film });
}

/** One daily player. Nothing is stored until the first move. */
export class ProfileObject extends DurableObject<ProfileEnv> {
  visit(move?: DailyMove): Promise<Response> {
    return answering(async () => {
      const premiere = await premiereOn(dayOf(Date.now()), this.env);
      // No await from here on, so two tabs cannot interleave.
      let profile = load<Profile>(this.ctx.storage) ?? NEW_PROFILE;
      if (move) save(this.ctx.storage, (profile = play(profile, move, premiere, FILMS)));
      return reply(dailyViewOf(profile, premiere));
    });
  }
}
