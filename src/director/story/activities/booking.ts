import type { Prop, Routine } from '../../../library/activities/activity.ts';
import type { Beat } from '../../../script/script.ts';
import type { Actor } from '../../cast/scene.ts';

/** A beat that is shown by a routine. */
export interface Booking {
  at: number;
  beat: Beat;
  routine: Routine;
  players: Actor[];
  /** The member that plays each of the routine's props, where one does. */
  members: Map<Prop, Actor>;
  /** The beats next to it that it shows as well. */
  covers: number[];
  /** The routine is not the verb's own, and only something like it is seen. */
  isStandIn: boolean;
}
