import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part } from '../model.ts';
import { group, parts, repeat, type Parts } from '../modelling/index.ts';
import type { World } from '../world.ts';
import { block, pane, patch } from './blocks.ts';
import { put, row } from './layout.ts';
import { motes } from './outdoors.ts';

const BACK_WALL_Z = -15;
const CORNER_X = 13;
const SIDE_WALL_LENGTH = 39;
const WALL_HEIGHT = 40;

/** Warm, even light. `haze` is the colour that the far corners fade to. */
export const indoors = (
  haze: Hex,
  floor: readonly [near: Hex, far: Hex],
  reflection = 0.2,
): Omit<World, 'places' | 'hints' | 'scenery'> => ({
  setting: 'indoor',
  hour: 'day',
  light: { zenith: haze, horizon: haze, glow: haze, key: '#fff2dc', fill: '#bcb8dc', rim: '#ffe8c0' },
  visibility: 110,
  sky: {},
  ground: { colors: floor, reflection },
  particles: motes('#fff4d8'),
});

/**
 * Sets parts against a wall, as modelled with the wall at z = 0. `along` is x on the back wall; past the
 * corners, at 13 either side, it runs on round the side walls, which splay out so as to cast no shadow.
 */
export function against(name: string, along: number, ...items: Parts[]): Part[] {
  const side = Math.sign(along);
  const past = Math.max(0, Math.abs(along) - CORNER_X);
  const step = past * Math.SQRT1_2;
  return put(name, [along - side * (past - step), BACK_WALL_Z + step, past ? -side * 45 : 0], items);
}

/** The same parts on each of the three walls. */
export const onEachWall = (name: string, make: (width: number) => Parts): Part[] =>
  parts(
    against(name, 0, make(CORNER_X * 2)),
    [-1, 1].map((side) => against(name, side * (CORNER_X + SIDE_WALL_LENGTH / 2), make(SIDE_WALL_LENGTH))),
  );

/** Three walls, with a dado `rail` high, a skirting board and a cornice. */
export const walls = ([lower, upper]: readonly [Hex, Hex], dado: Paint, trim: Hex, rail = 2.4): Part[] =>
  onEachWall('wall', (width) => [
    pane([lower, upper], [0, 5.5, 0], [width, 11]),
    pane(upper, [0, 11 + WALL_HEIGHT / 2, 0], [width, WALL_HEIGHT]),
    pane(dado, [0, rail / 2, 0.02], [width, rail]),
    block(trim, [0, 0, 0], [width, 0.35, 0.2]),
    block(trim, [0, rail, 0], [width, 0.16, 0.2]),
    block(trim, [0, 12, 0], [width, 0.5, 0.4]),
  ]);

/** Upright lines on every wall: wallpaper, panelling, the joints of tiles. */
export const stripes = (
  paint: Paint,
  spacing: number,
  thickness: number,
  [from, to]: readonly [number, number],
): Part[] =>
  onEachWall('wall', (width) =>
    row(Math.floor(width / spacing), spacing, () =>
      pane(paint, [0, (from + to) / 2, 0.03], [thickness, to - from]),
    ),
  );

export const wallTiles = (grout: Hex, height: number): Part[] =>
  parts(
    stripes(grout, 1, 0.05, [0, height]),
    onEachWall('wall', (width) => repeat(height, (course) => pane(grout, [0, course, 0.03], [width, 0.05]))),
  );

export const floorboards = (seam: Hex): Part[] =>
  group(
    { name: 'floor' },
    row(36, 1.5, () => [-8, 6].map((z) => patch(seam, [0, 0.01, z], [0.05, 14]))),
  );

export const chequers = (paint: Hex, size = 2.2): Part[] =>
  group(
    { name: 'floor' },
    repeat(12, (course) =>
      row(11, size * 2, () =>
        patch(paint, [((course % 2) - 0.5) * size, 0.01, BACK_WALL_Z + (course + 0.5) * size], [size, size]),
      ),
    ),
  );
