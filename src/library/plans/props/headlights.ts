import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { lathe, mirrored } from '../../modelling/index.ts';
import { LAMPLIGHT } from './palette.ts';
import { rigged, shownIn, type Rig } from './poses.ts';
import { FORWARD } from './solids.ts';

/** Gives a vehicle beams for its headlights, one at `at` and its mirror image, while it is `on`. */
export function withBeams<Vehicle extends Omit<Thing, 'metres'>>(vehicle: Vehicle, [x, y, z]: Vec3): Vehicle {
  // They are modelled small, so that they add nothing to its length until they shine.
  const beam = lathe(
    LAMPLIGHT,
    [x, y, z],
    [
      [0.01, 0],
      [0.034, 0.16],
      [0, 0.16],
    ],
    { turn: FORWARD, sides: 12, glow: 2, opacity: 0.6, bone: 'beamL' },
  );
  const shining = (bone: string, across: number): Rig =>
    shownIn('on', bone, { pivot: [across, y, z], parent: 'body' }, { scale: 11 });
  return {
    ...vehicle,
    parts: [...vehicle.parts, ...mirrored(beam)],
    ...rigged(vehicle, shining('beamL', x), shining('beamR', -x)),
  };
}
