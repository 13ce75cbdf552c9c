import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, Vec2 } from '../model.ts';
import { lathe, repeat } from '../modelling/index.ts';
import { arc } from './blocks.ts';

/** A unit globe whose colours blend from its south pole to its north. */
export function globe(bands: readonly Hex[], glow: number): Part[] {
  const degrees = 180 / (bands.length - 1);
  return repeat(bands.length - 1, (index) => {
    const south = index * degrees - 90;
    const profile = arc(1, Math.ceil(degrees / 12), south, south + degrees);
    return lathe([bands[index]!, bands[index + 1]!], [0, 0, 0], profile, { sides: 28, glow });
  });
}

/** A flat band round the y axis, seen from both sides. */
export function hoop(paint: Hex, inner: number, outer: number, glow: number): Part {
  const profile: Vec2[] = [
    [inner, 0],
    [outer, 0],
    [inner, 0.01],
  ];
  return lathe(paint, [0, 0, 0], profile, { sides: 40, glow });
}
