import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part } from '../../model.ts';
import { ball, group, mirrored, repeat, ring } from '../../modelling/index.ts';
import { RED, WHITE } from './palette.ts';
import { ACROSS, tile, wire } from './solids.ts';

/** A point on the one closed curve that joins the two halves of a tennis ball or a baseball of radius 1. */
function onSeam(share: number): Vec3 {
  const angle = share * Math.PI * 2;
  const [wide, tight] = [0.72, 0.28];
  return [
    wide * Math.cos(angle) + tight * Math.cos(3 * angle),
    2 * Math.sqrt(wide * tight) * Math.sin(2 * angle),
    wide * Math.sin(angle) - tight * Math.sin(3 * angle),
  ];
}

export const seam = (paint: Hex, radius: number): Part =>
  wire(
    paint,
    radius,
    Array.from({ length: 25 }, (_, step) => onSeam(step / 24)),
    { name: 'seam', scale: 0.985 },
  );

export const baseball = (): Part[] =>
  group(
    { name: 'ball' },
    ball(WHITE, [0, 0, 0], 1),
    mirrored(
      group(
        { turn: [0, -14, 0] },
        ring(RED, [0.62, 0, 0], 0.78, 0.022, { turn: ACROSS }),
        repeat(9, (stitch) =>
          tile(
            RED,
            [0.62, Math.sin(stitch * 0.3 - 1.2) * 0.78, Math.cos(stitch * 0.3 - 1.2) * 0.78],
            [0.2, 0.045, 0.045],
            { turn: [0, 38, 0] },
          ),
        ),
      ),
    ),
  );
