import type { CalendarObject } from './calendar-object.ts';
import type { ProfileObject } from './profile-object.ts';
import type { RoomObject } from './room-object.ts';

/** The bindings of wrangler.json. */
export interface Env {
  ROOMS: DurableObjectNamespace<RoomObject>;
  PROFILES: DurableObjectNamespace<ProfileObject>;
  CALENDAR: DurableObjectNamespace<CalendarObject>;
  HOSTING: RateLimit;
  JOINING: RateLimit;
  CONNECTING: RateLimit;
  DAILY: RateLimit;
}
