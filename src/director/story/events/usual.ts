import type { Verb } from '../../../library/verbs/verb.ts';
import type { Deed, Event } from '../deed.ts';
import { go, ride } from './go.ts';
import { send } from './send.ts';

const TRIPS = { go, ride, send } as unknown as Partial<Record<Verb['kind'], Event<Verb['kind']>>>;

/** Stages a trip as its kind would, for a family that finds nothing special in it after all. */
export const asUsual: Event<Verb['kind']> = (story, deed: Deed) =>
  (TRIPS[deed.verb.kind] ?? (() => 'gesture'))(story, deed);
