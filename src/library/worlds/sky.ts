import { cloud } from '../scenery/clouds.ts';
import { aloft, flanks } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day', 150),
  setting: 'air',
  places: ['heaven', 'midair', 'above the clouds', 'stratosphere', 'cloudscape'],
  hints: ['heavenly', 'skydiving', 'aviation', 'airborne', 'dreamland'],
  light: {
    zenith: '#2a7fe6',
    horizon: '#c4e2ff',
    glow: '#fff4d0',
    key: '#fff3e0',
    fill: '#b5c8f8',
    rim: '#ffe2f0',
  },
  ground: { colors: ['#7db8f5', '#a5d0fb'] },
  scenery: [
    {
      name: 'cloud',
      model: cloud('#b0c4f2', '#ffffff'),
      marks: [
        aloft([-11, 0.2, -10], 1.5),
        aloft([11, 0, -11], 1.7),
        aloft([-9, 7, -18], 0.8),
        aloft([11, 7.6, -22], 1),
        aloft([-5.5, -0.4, 0], 0.7),
        aloft([5, -0.4, -1], 0.6),
        aloft([3, 15, -26], 1.3),
        aloft([-1, -0.3, -17], 1.1),
      ],
      scatter: [
        { count: 14, x: [-60, 60], z: [-70, -24], y: [-0.5, 0.5], scale: [1.4, 3], yaw: [-30, 30] },
        ...flanks({ count: 3, x: [17, 36], z: [-18, 2], y: [0, 3], scale: [1, 2], yaw: [-30, 30] }),
      ],
    },
  ],
  particles: [{ count: 40, colors: ['#ffffff'], size: 0.03, velocity: [-9, 0, 0], streak: 40 }],
} satisfies World;
