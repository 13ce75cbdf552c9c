import { crag } from '../scenery/crag.ts';
import { craters } from '../scenery/craters.ts';
import { ripples } from '../scenery/ground-cover.ts';
import { aloft, spot, underfoot } from '../scenery/layout.ts';
import { outdoors } from '../scenery/outdoors.ts';
import { globe } from '../scenery/planet.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

export default {
  ...outdoors('day', 95),
  places: ['red planet', 'alien planet', 'alien world', 'exoplanet', 'wasteland'],
  hints: ['barren', 'desolate', 'terraform'],
  light: {
    zenith: '#4a2444',
    horizon: '#f0a070',
    glow: '#ffe0c0',
    key: '#ffe6d0',
    fill: '#b88a94',
    rim: '#ffc8a0',
  },
  sky: { stars: 0.3, disc: 1.2 },
  ground: { colors: ['#b8603f', '#74342c'] },
  ridges: [{ color: '#8a3428', peak: '#c4603c', distance: 80, height: 9, jagged: 0.6 }],
  scenery: [
    ripples('dust', '#d07c50'),
    craters('#7d2f22', '#b8522f', '#e88650'),
    {
      name: 'crag',
      model: crag('#6e2820', '#d9703f'),
      marks: [spot(-16, -20, 1.2), spot(19, -26, 1.4, 140), spot(-30, -16, 1.5), spot(32, -12, 1.2)],
    },
    { name: 'rock', model: boulder('#6e2820', '#d9703f'), scatter: underfoot(30, [0.08, 0.28]) },
    {
      name: 'moon',
      model: { parts: globe(['#b87868', '#ffe6d0'], 0.6) },
      marks: [aloft([11, 10, -42], 1.8), aloft([15, 8.5, -44], 0.6)],
    },
  ],
  particles: [{ count: 160, colors: ['#ffc090'], size: 0.05, velocity: [2.5, 0.1, 0] }],
} satisfies World;
