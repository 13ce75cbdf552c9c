import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../../model.ts';
import { cone, cylinder, group, slab, type PartOptions } from '../../modelling/index.ts';
import { archway, symmetric } from './outlines.ts';
import { GOLD, LAMPLIGHT, RED, WHITE } from './palette.ts';
import { puck, tile } from './solids.ts';

export const pane = (at: Vec3, width: number, height: number): Part =>
  tile(LAMPLIGHT, at, [width, height, 0.04], { glow: 0.9, name: 'window' });

/** A lit window with a frame and glazing bars. */
export const casement = (at: Vec3, size: number): Part[] =>
  group(
    { at, scale: size, name: 'window' },
    tile(WHITE, [0, 0, 0], [1.2, 1.2, 0.12]),
    pane([0, 0, 0.06], 0.95, 0.95),
    tile(WHITE, [0, 0, 0.08], [0.1, 1, 0.06]),
    tile(WHITE, [0, 0, 0.08], [1, 0.1, 0.06]),
  );

/** A round-topped window or door, with the middle of its sill on `at`. */
export const arched = (paint: Paint, at: Vec3, width: number, height: number, options?: PartOptions): Part =>
  slab(paint, at, archway(width, height), 0.08, { name: 'door', ...options });

export const archedWindow = (at: Vec3, width: number, height: number): Part =>
  arched(LAMPLIGHT, at, width, height, { glow: 0.9, name: 'window' });

/** Walls with a gable that faces +z, under an overhanging roof that rises by `rise`. */
export function gabled(wall: Hex, roof: Hex, [width, height, depth]: Vec3, rise: number): Part[] {
  const [x, ridge] = [width / 2, height + rise];
  const eaves: Vec2 = [x * 1.18, height - rise * 0.18];
  return [
    slab(
      wall,
      [0, 0, 0],
      symmetric([
        [x, 0],
        [x, height],
        [0, ridge],
      ]),
      depth,
      { name: 'wall' },
    ),
    slab(
      roof,
      [0, 0, 0],
      symmetric([[0, ridge], eaves, [eaves[0], eaves[1] + 0.1], [0, ridge + 0.1]]),
      depth + 0.26,
      { bevel: 0.03, name: 'roof' },
    ),
  ];
}

/** A pennant on a pole that stands on `at`. */
export const pennant = (paint: Hex, at: Vec3, height: number): Part[] =>
  group(
    { at, scale: height, name: 'flag' },
    cylinder(GOLD, [0, 0.5, 0], 0.035, 1, { sides: 6 }),
    slab(
      paint,
      [0, 0.5, 0],
      [
        [0, 0],
        [0.85, 0.22],
        [0, 0.5],
      ],
      0.05,
    ),
  );

/** A round tower with a pointed roof. */
export const turret = (wall: Hex, roof: Hex, at: Vec3, radius: number, height: number): Part[] =>
  group(
    { at, name: 'tower' },
    cylinder(wall, [0, height / 2, 0], [radius * 1.08, radius], height),
    puck(wall, [0, height, 0], radius * 1.2, radius * 0.45),
    cone(roof, [0, height + radius * 0.2, 0], radius * 1.34, radius * 2.5, { name: 'roof', gloss: 0.4 }),
    archedWindow([0, height - radius * 1.4, radius], radius * 0.5, radius * 0.9),
    pennant(RED, [0, height + radius * 2.55, 0], 0.36),
  );
