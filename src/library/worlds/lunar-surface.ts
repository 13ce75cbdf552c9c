import earth from '../cast/objects/earth.ts';
import { landmark } from '../scenery/borrow.ts';
import { craters } from '../scenery/craters.ts';
import { aloft, flanks, underfoot } from '../scenery/layout.ts';
import { motes } from '../scenery/outdoors.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

export default {
  places: ['moonscape', 'moon surface', 'moon base', 'moon landing', 'crater'],
  hints: ['lunar', 'apollo', 'moonwalk'],
  setting: 'land',
  hour: 'night',
  light: {
    zenith: '#020310',
    horizon: '#0c1030',
    glow: '#27408c',
    key: '#f4f6ff',
    fill: '#4a5488',
    rim: '#9fd4ff',
  },
  visibility: 240,
  sky: { stars: 1 },
  ground: { colors: ['#8c8ea0', '#42455c'] },
  ridges: [{ color: '#4a4d68', peak: '#9a9cb4', distance: 80, height: 5, jagged: 0.45 }],
  scenery: [
    landmark('earth', earth, aloft([-12.5, 6.6, -45], 5.4)),
    craters('#55576c', '#8c8ea2', '#cfd0dc'),
    {
      name: 'rock',
      model: boulder('#4a4d62', '#b4b6c6'),
      scatter: [
        ...underfoot(24, [0.08, 0.24]),
        ...flanks({ count: 5, x: [8, 28], z: [-30, 0], scale: [0.4, 1.1] }),
      ],
    },
  ],
  particles: motes('#9fb4e8'),
} satisfies World;
