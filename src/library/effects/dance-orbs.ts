import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import { ball, swing } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';

const COLORS: Hex[] = [
  '#3de8ff',
  '#ff5fd2',
  '#ffe45c',
  '#7dff9a',
  '#a67bff',
  '#ff8a4c',
  '#5c9dff',
  '#ff5c7a',
];

export default {
  name: 'dance orb',
  marks: COLORS.map((tint, index) => ({
    position: [0, index % 2 ? 0.9 : 4.5, ACTING_AREA.centerZ],
    tint,
    phase: index / 4,
    path: { kind: 'circuit', radii: [4.2, 3], laps: 1, offset: index / COLORS.length },
  })),
  model: {
    coat: ['#ffffff'],
    parts: [ball('#ffffff', [0, 0, 0], 0.22, { glow: 1.8, halo: 0.8 })],
    ambient: { seconds: 1, tracks: [swing('root', 'y', 0.6), swing('root', 'scale', 0.12)] },
  },
} satisfies Scenery;
