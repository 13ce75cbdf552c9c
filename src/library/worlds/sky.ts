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
    horizon: '#8cc4ff',
    glow: '#fff4d0',
    key: '#fff3e0',
    fill: '#b5c8f8',
    rim: '#ffe2f0',
  },
  // Too small to see: there is only more sky below.
  ground: { colors: ['#9fd0ff', '#9fd0ff'], radius: 0.001 },
  scenery: [
    {
      name: 'cloud',
      model: cloud('#9cb4f0', '#ffffff'),
      marks: [
        aloft([-8.5, -1, -11], 1.2),
        aloft([7, -1.4, -12], 1.4),
        aloft([-0.5, -3.4, -9], 1.3),
        aloft([-5.5, -2.4, 0], 1),
        aloft([5, -2.2, -1], 0.9),
        aloft([-9, 5.4, -18], 0.8),
        aloft([10, 6, -22], 1),
        aloft([3, 14, -26], 1.2),
      ],
      scatter: [
        { count: 16, x: [-55, 55], z: [-70, -26], y: [-9, 1], scale: [1.4, 2.8], yaw: [-30, 30] },
        ...flanks({ count: 3, x: [17, 36], z: [-18, 2], y: [-5, 3], scale: [1, 2], yaw: [-30, 30] }),
      ],
    },
  ],
  particles: [{ count: 40, colors: ['#ffffff'], size: 0.03, velocity: [-9, 0, 0], streak: 40 }],
} satisfies World;
