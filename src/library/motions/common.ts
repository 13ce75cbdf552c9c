import type { Action } from '../../screenplay/screenplay.ts';
import type { Channel, Motion, Track } from '../model.ts';
import { revolve, swing, track } from '../modelling/tracks.ts';

const keys = (channel: Channel, values: number | number[], rate?: number): Track =>
  track('root', channel, values, { rate });
const sway = (channel: Channel, reach: number, rate = 1, delay = 0): Track =>
  swing('root', channel, reach, { rate, delay });
const motion = (seconds: number, ...tracks: Track[]): Motion => ({ seconds, tracks });

/** Crouch, spring, hang, land and settle. */
const leap = (height: number, rate?: number): Track[] => [
  keys(
    'y',
    [0, 0, 0, 0.62, 0.94, 1, 0.85, 0.45, 0, 0].map((share) => share * height),
    rate,
  ),
  keys(
    'stretch',
    [0, -0.16, -0.2, 0.16, 0.06, 0, 0.03, 0.12, -0.18, 0.04].map((share) => share * Math.min(1, height * 3)),
    rate,
  ),
];

const breathe = motion(3, sway('stretch', 0.012));
const drift = motion(3, sway('y', 0.04), sway('roll', 3, 1, 0.25), sway('pitch', 2, 1, 0.5));
const nod = motion(1.2, keys('pitch', [0, 14, 8, 14, 0, -2]), sway('stretch', 0.03, 2));
const chatter = motion(1.6, sway('stretch', 0.04, 4), sway('roll', 4), sway('yaw', 6, 1, 0.25));
const groove = motion(
  1.1,
  sway('roll', 11),
  sway('yaw', 18, 1, 0.25),
  sway('stretch', 0.07, 2),
  keys('y', [0.07, 0], 2),
);

/** Every action, done with the whole body as a toy would do it. Body plans override what their limbs do better. */
export default {
  idle: motion(4, sway('yaw', 7), sway('stretch', 0.012, 2)),
  walk: motion(0.9, sway('roll', 7), sway('yaw', 6, 1, 0.25), keys('y', [0, 0.05], 2)),
  run: motion(0.45, ...leap(0.16), keys('pitch', 9)),
  fly: motion(2.4, sway('y', 0.06), sway('roll', 7, 1, 0.25), sway('pitch', 4, 1, 0.2)),
  swim: motion(1.8, sway('yaw', 10), sway('y', 0.03), sway('roll', 5, 1, 0.25)),
  drive: motion(0.5, sway('stretch', 0.012), keys('pitch', -2)),
  sail: motion(3, sway('roll', 5), sway('pitch', 3.5, 1, 0.3), sway('y', 0.015, 1, 0.1)),
  glide: motion(2.4, sway('roll', 7), sway('yaw', 9, 1, 0.25)),
  float: drift,
  climb: motion(4, keys('y', [0, 0.12, 0.14, 0.28, 0.3, 0.44, 0.46, 0.2]), sway('roll', 7, 4)),
  dance: groove,
  jump: motion(1.3, ...leap(0.5)),
  flip: motion(1.8, ...leap(0.6), {
    ...keys('pitch', [0, 0, 0, -50, -140, -230, -310, -355, -360, -360]),
    gain: -360,
  }),
  spin: motion(2, revolve('root', 'yaw')),
  roll: motion(1.4, revolve('root', 'pitch')),
  fight: motion(
    1.1,
    keys('z', [0, -0.07, 0.2, 0.12, 0, 0]),
    keys('pitch', [0, -12, 18, 8, -3, 0]),
    keys('y', [0, 0.04], 2),
  ),
  kick: motion(1.4, keys('pitch', [0, 12, 16, -24, -14, 0]), keys('z', [0, -0.03, -0.04, 0.12, 0.06, 0])),
  throw: motion(1.6, keys('yaw', [0, -28, -34, 26, 14, 0]), keys('pitch', [0, -10, -14, 16, 6, 0])),
  eat: nod,
  drink: motion(2.4, keys('pitch', [0, -14, -18, -16, 0, 2])),
  sleep: motion(3.2, keys('roll', 78), sway('scale', 0.02)),
  sit: breathe,
  ride: motion(3),
  hold: motion(3),
  read: motion(3, keys('pitch', 7), sway('yaw', 7, 2)),
  work: nod,
  play: motion(1.6, ...leap(0.18, 2), sway('yaw', 22)),
  sing: motion(2, sway('roll', 7), sway('stretch', 0.06, 2), keys('pitch', -6)),
  talk: chatter,
  roar: motion(
    2.4,
    keys('pitch', [0, -14, 10, 9, 10, 0]),
    keys('scale', [0, -0.04, 0.1, 0.1, 0.08, 0]),
    sway('roll', 1.2, 12),
  ),
  wave: motion(0.9, sway('roll', 11)),
  cheer: motion(0.8, ...leap(0.22)),
  clap: motion(0.45, sway('stretch', 0.05)),
  bow: motion(2.6, keys('pitch', [0, -5, 34, 36, 0, 0])),
  cry: motion(1.6, keys('pitch', 10), sway('stretch', 0.025, 4), sway('yaw', 6)),
  hug: motion(2.2, keys('pitch', 9), sway('roll', 5)),
  fall: motion(
    3,
    keys('y', [0.9, 0.9, 0.7, 0, 0.12, 0, 0, 0, 0, 0.9]),
    keys('roll', [0, 8, 35, 80, 94, 90, 90, 90, 90, 0]),
    keys('scale', [0, 0, 0, 0, 0, 0, 0, 0, -1, -1]),
  ),
  land: motion(
    8,
    keys('y', [0.7, 0.45, 0.24, 0.09, 0, 0, 0, 0, 0, 0, 0.15, 0.55]),
    keys('stretch', [0, 0, 0, 0.02, -0.09, 0.02, 0, 0, 0, -0.07, 0.06, 0.02]),
  ),
  launch: motion(
    8,
    keys('y', [0, 0, 0, 0.05, 0.2, 0.45, 0.72, 0.85, 0.8, 0.5, 0.15, 0]),
    keys('stretch', [0, -0.04, -0.12, 0.1, 0.08, 0.05, 0.02, 0, 0, 0, 0, -0.06]),
    sway('roll', 0.7, 30),
  ),
  grow: motion(8, keys('scale', [-0.6, -0.45, -0.42, -0.2, -0.18, 0.06, 0, 0, 0, -0.1]), sway('roll', 2, 5)),
  melt: motion(8, keys('stretch', [0, 0, -0.12, -0.3, -0.5, -0.68, -0.78, -0.8, -0.3, 0.08])),
  explode: motion(
    4,
    keys('burst', [0, 0, 0, 0, 0.42, 0.56, 0.62, 0.64, 0.6, 0.2, 0, 0]),
    keys('scale', [0, 0, 0.05, -0.12, 0.06, 0, 0, 0, 0, 0, -0.04, 0.02]),
  ),
} satisfies Record<Action, Motion>;
