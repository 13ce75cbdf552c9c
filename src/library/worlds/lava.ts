import type { Model, Vec2 } from '../model.ts';
import { group, lathe, parts, swing } from '../modelling/index.ts';
import { decal, FLAT, lump, points, post, puddle } from '../scenery/blocks.ts';
import { flanks, spot, underfoot, vary } from '../scenery/layout.ts';
import { crossing, pulsing } from '../scenery/movement.ts';
import { MAGENTA, neonDust, YELLOW } from '../scenery/neon.ts';
import { lowland, PLATEAU_RADIUS } from '../scenery/plateau.ts';
import type { World } from '../world.ts';

const MOLTEN = ['#ff2e12', '#ffb02e'] as const;
const BASALT = ['#160a1c', '#47243a'] as const;

/** A zigzag up the y axis that narrows to both ends. */
function fissure(length: number, width: number, seed: number): Vec2[] {
  const edge = (side: number): Vec2[] =>
    [1, 2, 3, 4, 5].map((step) => [
      (vary(seed + step) - 0.5) * length * 0.2 + side * width * Math.sin((step * Math.PI) / 6),
      (step * length) / 6,
    ]);
  return [[0, 0], ...edge(1), [0, length], ...edge(-1).reverse()];
}

const crack: Model = {
  parts: group(
    { at: [0, 0.03, 2.5], turn: FLAT, glow: 1.6 },
    decal(MOLTEN, [0, 0, 0], fissure(5, 0.11, 0)),
    decal(MOLTEN, [0, 2.2, 0], fissure(2.6, 0.07, 7), { turn: [0, 0, 55] }),
    decal(MOLTEN, [0, 1.4, 0], fissure(2, 0.06, 13), { turn: [0, 0, -60] }),
  ),
  ambient: pulsing(0.45),
};

const volcano: Model = {
  parts: parts(
    lathe(['#1c0a20', '#6e2430'], [0, 0, 0], points(17, 0, 10, 2, 2.6, 9, 2, 8.4), {
      sides: 9,
      faceted: true,
    }),
    lump(MOLTEN, [0, 9.2, 0.4], [2.4, 0.8, 2.4], { sides: 9, glow: 2, halo: 10, name: 'glow' }),
    [-60, -20, 20, 60].map((yaw) =>
      group(
        { turn: [0, yaw, 0] },
        decal(MOLTEN, [0, 1.9, 9.9], fissure(10.6, 0.36, yaw), { turn: [-45, 0, 0], glow: 1.8 }),
      ),
    ),
  ),
  ambient: { seconds: 2.5, tracks: [swing('root', 'glow', 0.35), swing('root', 'x', 0.006, { rate: 14 })] },
};

const columns: Model = {
  parts: [3.6, 2.4, 1.5, 0.8].map((height, index) =>
    post(BASALT, [Math.sin(index * 1.3) * index * 0.6, 0, index * 0.45], 0.7, height, {
      sides: 6,
      faceted: true,
    }),
  ),
};

const pool: Model = {
  parts: [
    puddle('#e02410', [0, 0.04, 0], [3.2, 2], { glow: 1.1 }),
    puddle('#ff9a24', [0.2, 0.06, 0], [2.3, 1.3], { glow: 1.6, halo: 3.5 }),
    lump(BASALT, [1, 0, 0.3], [0.7, 0.35, 0.5], { sides: 5 }),
  ],
  ambient: pulsing(0.3, 3),
};

export default {
  order: 7,
  places: ['volcano', 'magma', 'hell', 'inferno', 'underworld'],
  hints: ['fire', 'volcanic', 'eruption', 'flame', 'ember', 'apocalypse'],
  setting: 'land',
  hour: 'night',
  light: {
    zenith: '#0a0318',
    horizon: '#5c1226',
    glow: '#ff5a1f',
    key: '#ffd6b8',
    fill: '#7a3a78',
    rim: '#ff6a2a',
  },
  visibility: 130,
  sky: { stars: 0.3, clouds: 0.4, nebula: ['#8a1c18', '#3c0c60'] },
  ground: { colors: ['#2e1828', '#130818'], radius: PLATEAU_RADIUS, reflection: 0.25 },
  ridges: [{ color: '#24091f', peak: '#6e1a24', distance: 120, height: 10, jagged: 0.9 }],
  scenery: [
    lowland('#130818'),
    {
      name: 'volcano',
      model: volcano,
      marks: [spot(8, -44, 1.1), spot(-28, -62, 0.85, 25), spot(-62, -28, 0.9, 60)],
    },
    {
      name: 'crack',
      model: crack,
      scatter: [...underfoot(14, [0.7, 1.1]), { count: 18, x: [-24, 24], z: [-28, -12], scale: [1, 1.6] }],
    },
    {
      name: 'lava pool',
      model: pool,
      marks: [
        spot(-11.5, -9, 1.2),
        spot(12, -12, 1.3, 170),
        spot(-9, -24, 2),
        spot(22, -5, 1.4),
        spot(-24, -14, 1.6),
      ],
    },
    {
      name: 'rock',
      model: columns,
      marks: [spot(-10.5, -3.5, 1.1), spot(11, -5, 1.3, -40), spot(-8.4, -14, 1.1)],
      scatter: flanks({ count: 6, x: [13, 34], z: [-28, -4], scale: [0.7, 1.5] }),
    },
    {
      name: 'lava bomb',
      model: { parts: [lump(MOLTEN, [0, 0, 0], 1, { sides: 4, glow: 2 })] },
      scatter: [-4, 0.5, 4].map((x) => ({
        count: 4,
        x: [7.5 + x / 2, 8.5 + x / 2],
        y: [12, 12.5],
        z: [-45, -43],
        scale: [0.15, 0.4],
        path: crossing([x, 5, 0], 2),
      })),
    },
  ],
  particles: [neonDust([0.3, 1.1, 0], ['#ff6a2a', YELLOW, '#ff3b3b', MAGENTA])],
} satisfies World;
