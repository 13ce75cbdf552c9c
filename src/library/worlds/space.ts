import { ACTING_AREA } from '../../screenplay/limits.ts';
import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Model, Part } from '../model.ts';
import { around, group, lathe, slab, starOutline, swing, type Parts } from '../modelling/index.ts';
import { lump, patch, points } from '../scenery/blocks.ts';
import { aloft, flanks, put, set } from '../scenery/layout.ts';
import { bobbing, pulsing } from '../scenery/movement.ts';
import { CYAN, MAGENTA, neonDust, YELLOW } from '../scenery/neon.ts';
import { globe, hoop } from '../scenery/planet.ts';
import type { Scenery, World } from '../world.ts';

const RADIUS = 10;

const star: Model = {
  parts: [slab('#ffffff', [0, 0, 0], starOutline(4, 1, 0.24), 0, { glow: 2, halo: 1.6 })],
  coat: ['#ffffff'],
  ambient: { seconds: 2.2, tracks: [swing('root', 'scale', 0.35), swing('root', 'glow', 0.5)] },
};
const STARS = { yaw: [-15, 15], tints: ['#ffffff', CYAN, YELLOW, MAGENTA] } as const;

const planet = (position: Vec3, radius: number, tilt: number, ...body: Parts[]): Scenery => ({
  name: 'planet',
  model: { parts: group({ turn: [14, 0, tilt] }, body), ambient: bobbing(0.14 / radius, 2) },
  marks: [aloft(position, radius)],
});

/** A glow round a unit globe, from a speck hidden inside it. */
const haze = (paint: Hex): Part => lump(paint, [0, 0, 0], 0.5, { sides: 3, glow: 0.6, halo: 2.3 });

const asteroid: Model = {
  parts: [lump(['#171245', '#6a5cc4'], [0, 0, 0], [1, 0.7, 0.8], { sides: 5, turn: [30, 0, 25] })],
  ambient: bobbing(0.25, 16),
};

export default {
  order: 1,
  places: ['galaxy', 'outer space', 'cosmos', 'universe', 'nebula', 'milky way', 'solar system'],
  hints: ['star', 'planet', 'moon', 'rocket', 'cosmic', 'asteroid', 'comet', 'interstellar', 'black hole'],
  setting: 'space',
  hour: 'night',
  light: {
    zenith: '#03041a',
    horizon: '#0d0a33',
    glow: '#5a2bb8',
    key: '#e6ecff',
    fill: '#5a55c8',
    rim: CYAN,
  },
  visibility: 260,
  sky: { stars: 1, nebula: ['#a02bd6', '#1478d8'] },
  ground: { colors: ['#1a1850', '#0c0a30'], radius: RADIUS, reflection: 0.3 },
  scenery: [
    set(
      'stage',
      put(
        'stage',
        [0, ACTING_AREA.centerZ],
        lathe(CYAN, [0, 0, 0], points(RADIUS + 0.1, -0.1, RADIUS + 0.1, 0.08, RADIUS - 0.12, 0.04), {
          sides: 56,
          glow: 1.3,
        }),
        group({ at: [0, 0.02, 0] }, hoop('#6a3cf0', 6.6, 6.74, 1), hoop('#3a34b8', 3.6, 3.67, 0.8)),
        around(24, (index) =>
          patch(index % 3 ? '#6a3cf0' : MAGENTA, [0, 0.02, RADIUS - 1], [0.12, index % 3 ? 0.4 : 0.9], {
            glow: 1.1,
          }),
        ),
      ),
      { ambient: pulsing(0.25, 4) },
    ),
    {
      name: 'star',
      model: star,
      scatter: [
        { ...STARS, count: 48, x: [-27, 27], y: [-2, 13], z: [-46, -38], scale: [0.22, 0.6] },
        { ...STARS, count: 14, x: [-12, 12], y: [12, 24], z: [-40, -22], scale: [0.2, 0.55] },
        ...flanks({ ...STARS, count: 7, x: [18, 42], y: [-3, 11], z: [-22, -4], scale: [0.15, 0.4] }),
      ],
    },
    planet(
      [-15.5, 5, -32],
      3.7,
      -20,
      haze('#c8309a'),
      globe(['#3d1170', '#b02a9c', '#ff6f91', '#c8409a', '#ffb36b', '#ff7a8a', '#ffe0a3'], 0.15),
      hoop('#ff9ad5', 1.3, 1.58, 0.7),
      hoop('#ffe0a3', 1.64, 1.76, 0.9),
      hoop('#a66bff', 1.83, 1.88, 1.2),
    ),
    planet(
      [18.5, 2.2, -36],
      5.2,
      24,
      haze('#1478f0'),
      globe(['#0a1560', '#1440c0', '#1a8fe8', '#1656d0', '#35d0f0', '#2a9be8', '#c8fbff'], 0.15),
    ),
    planet(
      [8.6, 8, -30],
      1.2,
      20,
      globe(['#c2410c', '#ffb03a', '#fff2a8'], 0.5),
      hoop(YELLOW, 1.5, 1.6, 1.4),
    ),
    planet([-7.4, 9.6, -34], 0.95, -20, globe(['#0b5f6b', '#2ee6b0', '#d5ffe9'], 0.5)),
    {
      name: 'asteroid',
      model: asteroid,
      scatter: flanks({ count: 7, x: [11, 24], y: [-2.5, 2], z: [-24, -8], scale: [0.25, 0.9] }),
    },
  ],
  particles: [neonDust([0.15, 0.1, 0])],
} satisfies World;
