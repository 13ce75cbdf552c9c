import type { Socket } from '../../library/model.ts';
import type { Place } from '../../screenplay/cues.ts';
import type { Action, Vec3 } from '../../screenplay/screenplay.ts';

/** How one model is fixed to another. */
export interface Fixing {
  socket: Socket;
  /** The point of the load that goes on the socket. */
  anchor: Vec3;
  /** The load's scale in the carrier's units, given the one that their sizes on stage would make it. */
  scale: (natural: number) => number;
  action?: Action;
  yaw?: number;
  tilt?: Place['tilt'];
}
