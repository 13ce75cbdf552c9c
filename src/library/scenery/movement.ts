import type { Path, Vec3 } from '../../screenplay/screenplay.ts';
import type { Model, Motion } from '../model.ts';
import { revolve, swing } from '../modelling/index.ts';

type Movement = Pick<Model, 'bones' | 'ambient'>;

/** Leans to and fro about the model's foot. */
export const swaying = (degrees: number, seconds = 4): Movement => ({
  bones: { root: { pivot: [0, 0, 0] } },
  ambient: {
    seconds,
    tracks: [swing('root', 'roll', degrees), swing('root', 'pitch', degrees / 2, { delay: 0.25 })],
  },
});

/** `reach` is in the model's heights. */
export const bobbing = (reach: number, degrees = 3): Motion => ({
  seconds: 5,
  tracks: [swing('root', 'y', reach), swing('root', 'roll', degrees, { delay: 0.25 })],
});

export const pulsing = (reach: number, seconds = 2.5): Motion => ({
  seconds,
  tracks: [swing('root', 'glow', reach)],
});

/** Turns the parts on the bone `rotor` by one of its `arms` in a cycle, which loops however slow it is. */
export const turning = (pivot: Vec3, axis: 'yaw' | 'roll', arms: number, seconds: number): Movement => ({
  bones: { rotor: { pivot } },
  ambient: { seconds, tracks: [revolve('rotor', axis, {}, 360 / arms)] },
});

export const crossing = (travel: Vec3, laps = 1): Path => ({ kind: 'cross', travel, laps, offset: 0 });
