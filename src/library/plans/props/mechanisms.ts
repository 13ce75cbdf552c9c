import type { Vec3 } from '../../../screenplay/screenplay.ts';
import { revolve, swing } from '../../modelling/index.ts';
import { moving } from './moving.ts';
import { hiddenIn, posedIn, rigged, shownIn, type Rig } from './poses.ts';

/** The rig for a `stoppable` hand that sweeps clockwise, fast enough to show time passing. */
export const ticking = (pivot: Vec3): Rig =>
  rigged(
    moving(pivot, 3, revolve('spinning', 'roll', {}, -360)),
    hiddenIn('off', 'spinning', pivot),
    shownIn('off', 'stopped', pivot),
  );

/** Brings the rollers `rollL` and `rollR` together over the bone `sheet`. Each goes `travel` of the model's height. */
export const rollingShut = (middle: Vec3, travel: number): Rig =>
  rigged(
    hiddenIn('shut', 'sheet', middle),
    posedIn('shut', 'rollL', middle, { x: -travel }),
    posedIn('shut', 'rollR', middle, { x: travel }),
  );

/** The rig for `stoppable` parts that swing like a pendulum. */
export const swaying = (pivot: Vec3, seconds: number, degrees: number): Rig =>
  rigged(
    moving(pivot, seconds, swing('spinning', 'roll', degrees)),
    hiddenIn('off', 'spinning', pivot),
    shownIn('off', 'stopped', pivot),
  );

/** Swaps the bone `whole` for the bone `opened`: a fruit that is peeled or split. */
export const opening = (middle: Vec3): Rig =>
  rigged(hiddenIn('open', 'whole', middle), shownIn('open', 'opened', middle));
