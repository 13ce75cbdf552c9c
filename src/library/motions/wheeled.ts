import type { Motion, Motions } from '../model.ts';
import { revolve, swing, track } from '../modelling/tracks.ts';
import common from './common.ts';

const drive: Motion = {
  seconds: 0.6,
  // One turn of a wheel covers its circumference.
  stride: Math.PI * 2,
  tracks: [
    ...[1, 2, 3, 4, 5, 6].map((axle) => revolve(`wheel${axle}`, 'pitch')),
    track('body', 'pitch', [-1.1, -0.5]),
    swing('body', 'y', 0.006, { delay: 0.25 }),
  ],
};

export default {
  ...common,
  drive,
  walk: drive,
  run: drive,
  roll: drive,
  glide: drive,
  idle: { seconds: 4, tracks: [swing('root', 'yaw', 4), swing('body', 'y', 0.004, { rate: 10 })] },
  sleep: { seconds: 3, tracks: [swing('body', 'stretch', 0.03, { middle: -0.04 })] },
} satisfies Motions;
