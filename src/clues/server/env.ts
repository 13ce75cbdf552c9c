import type { ProfileEnv, ProfileObject } from './profile-object.ts';
import type { RoomObject } from './room-object.ts';

/** The bindings of wrangler.json. */
export interface Env extends ProfileEnv {
  ROOMS: DurableObjectNamespace<RoomObject>;
  PROFILES: DurableObjectNamespace<ProfileObject>;
  HOSTING: RateLimit;
  JOINING: RateLimit;
  CONNECTING: RateLimit;
  DAILY: RateLimit;
}
