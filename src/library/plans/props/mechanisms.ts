import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Track } from '../../model.ts';
import { swing } from '../../modelling/index.ts';
import { moving } from './moving.ts';
import { hiddenIn, posedIn, rigged, shownIn, type Rig } from './poses.ts';

/** The rig for `stoppable` parts that move in any way: the track names the bone `spinning`. */
export const driven = (pivot: Vec3, seconds: number, movement: Track): Rig =>
  rigged(
    moving(pivot, seconds, movement),
    hiddenIn('off', 'spinning', pivot),
    shownIn('off', 'stopped', pivot),
  );

/** The rig for `stoppable` parts that swing like a pendulum. */
export const swaying = (pivot: Vec3, seconds: number, degrees: number): Rig =>
  driven(pivot, seconds, swing('spinning', 'roll', degrees));

/** Brings the rollers `rollL` and `rollR` together over the bone `sheet`. Each goes `travel` of the model's height. */
export const rollingShut = (middle: Vec3, travel: number): Rig =>
  rigged(
    hiddenIn('shut', 'sheet', middle),
    posedIn('shut', 'rollL', middle, { x: -travel }),
    posedIn('shut', 'rollR', middle, { x: travel }),
  );

/** Swaps the bone `whole` for the bone `opened`: a fruit that is peeled or split. */
export const opening = (middle: Vec3): Rig =>
  rigged(hiddenIn('open', 'whole', middle), shownIn('open', 'opened', middle));
