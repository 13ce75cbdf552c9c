import { ball, group, repeat, track, tube } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';

const SPARKS = 18;

export default {
  name: 'firework',
  marks: (['#ff5fd2', '#ffe45c', '#3de8ff', '#7dff9a', '#ff8a4c', '#a67bff'] as const).map((tint, index) => ({
    position: [[-8, 3.5, -3, 9, -12, 0.5][index]!, 5 + ((index * 2) % 3) * 0.9, -13 - (index % 2)],
    tint,
    scale: 1.1 - (index % 3) * 0.15,
    phase: index / 6,
  })),
  model: {
    coat: ['#ffffff'],
    bones: { root: { pivot: [0, 0, 0] } },
    parts: [
      ball('#ffffff', [0, 0, 0], 0.05, { glow: 2, halo: 2.6 }),
      ...repeat(SPARKS * 2, (index) =>
        group(
          { turn: [0, 0, (index * 180) / SPARKS], scale: index % 2 ? 0.6 : 1 },
          tube(
            '#ffffff',
            [
              [0, 1.1, 0, 0.01],
              [0, 2.3, 0, 0.06],
            ],
            { glow: 2.2 },
          ),
        ),
      ),
    ],
    ambient: {
      seconds: 2.8,
      tracks: [
        track('root', 'scale', [-0.95, -0.35, -0.12, 0, 0.06, 0.1, 0.1, -0.95]),
        track('root', 'fade', [0, 0, 0, 0.1, 0.35, 0.75, 1, 1]),
        track('root', 'y', [0, 0, 0, -0.01, -0.03, -0.06, -0.08, 0]),
      ],
    },
  },
} satisfies Scenery;
