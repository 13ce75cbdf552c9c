import type { Hex } from '../../screenplay/screenplay.ts';
import type { Paint, Part } from '../model.ts';
import { lathe, mirrored, parts, swing } from '../modelling/index.ts';
import type { Scenery } from '../world.ts';
import { block, circle, decal, lump, pane, points, puddle } from './blocks.ts';
import { aloft, put, row } from './layout.ts';

const DAYLIGHT: Paint = ['#e4f6ff', '#6cb8f5'];

/** A window whose sill is at `sill`. */
export const glazing = (
  width: number,
  height: number,
  sill: number,
  view = DAYLIGHT,
  frame: Hex = '#fffaf0',
): Part[] =>
  parts(
    block(frame, [0, sill - 0.2, 0], [width + 0.4, height + 0.4, 0.2]),
    block(frame, [0, sill - 0.3, 0.1], [width + 0.8, 0.18, 0.5]),
    pane(view, [0, sill + height / 2, 0.12], [width, height], { glow: 0.7 }),
    row(Math.round(width / 1.7) - 1, width / Math.round(width / 1.7), () =>
      pane(frame, [0, sill + height / 2, 0.16], [0.12, height]),
    ),
    pane(frame, [0, sill + height * 0.62, 0.16], [width, 0.12]),
  );

/** A pair, tied back, either side of a gap. */
export const curtains = (shade: Hex, light: Hex, gap: number, top: number): Part[] =>
  mirrored(
    [0, 1, 2].map((fold) =>
      decal(
        fold % 2 ? shade : light,
        [gap / 2 + 0.9, top, 0.4 + fold * 0.02],
        points(0, 0, -1.9, 0, -1.5, -0.35, -0.7, -0.6, -1.1, -0.92, 0, -0.92),
        {
          scale: [1 - fold * 0.3, top, 1],
        },
      ),
    ),
    block('#b8863f', [gap / 4 + 0.55, top, 0.4], [gap / 2 + 1.1, 0.14, 0.14]),
  );

/** A framed landscape centred at height `y`. */
export const picture = (width: number, y: number, sky: Paint, land: Hex): Part[] =>
  parts(
    block('#d9a441', [0, y - width * 0.44, 0.05], [width * 1.14, width * 0.88, 0.16]),
    pane(sky, [0, y, 0.15], [width, width * 0.74], { glow: 0.3 }),
    decal('#fff4c0', [width * 0.25, y + width * 0.17, 0.16], circle(width * 0.1), { glow: 0.5 }),
    decal(
      land,
      [0, y, 0.17],
      points(-0.5, -0.37, 0.5, -0.37, 0.5, -0.2, 0.25, -0.02, 0.08, -0.16, -0.2, 0.14, -0.5, -0.18),
      { scale: width },
    ),
  );

export const rug = (border: Hex, field: Hex): Part[] =>
  put(
    'rug',
    [0, -4],
    [1, 0.92, 0.8, 0.76].map((share, index) =>
      puddle(index % 2 ? field : border, [0, 0.02 + index * 0.008, 0], [6 * share, 4.4 * share]),
    ),
  );

/** A plain table whose top is at `height`. */
export const table = (top: Hex, legs: Hex, width: number, height = 2): Part[] =>
  parts(
    block(top, [0, height - 0.18, 0], [width, 0.18, 1.9]),
    [-0.75, 0.75].map((z) => row(2, width - 0.4, () => block(legs, [0, 0, z], [0.16, height - 0.1, 0.16]))),
  );

/** A run of cupboards that stands against a wall, with its foot at `y`. */
export const cupboards = (paint: Hex, door: Hex, doors: number, y: number, depth: number): Part[] =>
  parts(
    block(paint, [0, y, depth / 2], [doors * 1.4, 2.2, depth]),
    row(doors, 1.4, (index) => [
      pane(door, [0, y + 1.1, depth + 0.02], [1.2, 1.9]),
      pane('#f0c060', [index % 2 ? -0.4 : 0.4, y + (y ? 0.5 : 1.7), depth + 0.04], [0.09, 0.4]),
    ]),
  );

/** Lamps that hang from out of sight and swing a little. */
export const pendants = (shade: Hex, y = 6.2, xs: readonly number[] = [-6, 6]): Scenery => ({
  name: 'lamp',
  model: {
    parts: [
      block('#34303c', [0, 0.7, 0], [0.05, 30, 0.05]),
      lathe(shade, [0, 0, 0], points(0, 0.1, 0.85, 0, 0.6, 0.5, 0, 0.8), { sides: 10, gloss: 0.5 }),
      lump('#fff0c0', [0, 0, 0], 0.3, { glow: 1.4, halo: 1.6 }),
    ],
    bones: { root: { pivot: [0, 30, 0] } },
    ambient: { seconds: 4, tracks: [swing('root', 'roll', 0.25)] },
  },
  marks: xs.map((x) => aloft([x, y, -11.5])),
});
