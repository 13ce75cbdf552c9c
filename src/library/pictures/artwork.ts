import type { Hex } from '../../screenplay/screenplay.ts';
import type { Vec2 } from '../model.ts';
import { trace } from '../prints/trace.ts';
import { areaOf, grown, inverted, maskOf, softened, type Mask, type Raster } from './mask.ts';
import { hexOf, type Rgb } from '../rgb.ts';
import { nearestIn, paletteOf } from './palette.ts';
import { colorAt, subjectOf } from './subject.ts';

/** Outlines, each followed by its holes, in thousandths of the picture's longer side. */
export type Shapes = Vec2[][][];

/** A picture as flat shapes, like a screen print. Plain JSON, which a game can store. */
export interface Artwork {
  /** The colour of its cut edge. */
  rim: Hex;
  /** The first is the whole silhouette, and each later one lies on those before. */
  inks: { color: Hex; shapes: Shapes }[];
}

export const ARTWORK_UNITS = 1000;
/** The most shapes of one colour. A noisy photo loses its smallest. */
const MAX_SHAPES = 40;

/** Traces a small picture. One with nothing in it gives nothing. */
export function artworkOf(raster: Raster): Artwork | undefined {
  const { mask, white } = subjectOf(raster);
  if (areaOf(mask) === 0) return undefined;
  const balanced = (at: number): Rgb =>
    colorAt(raster, at).map((part, index) => Math.min(255, (part * 255) / white[index]!)) as unknown as Rgb;
  const pixels = [...mask.keys()].filter((at) => mask[at]);
  const palette = paletteOf(pixels.map(balanced));
  const inkAt = new Int8Array(mask.length).fill(-1);
  for (const at of pixels) inkAt[at] = nearestIn(palette, balanced(at));

  const shapesOf = (cover: Mask): Shapes =>
    trace(softened(raster, cover), raster, ARTWORK_UNITS / Math.max(raster.width, raster.height))
      .sort((a, b) => b[0]!.length - a[0]!.length)
      .slice(0, MAX_SHAPES)
      .map((rings) =>
        rings.map((ring) => ring.map(([x, y]): Vec2 => [Math.round(x * 10) / 10, Math.round(y * 10) / 10])),
      );
  // Each ink runs on under the later ones, so that no gap shows between them.
  const inks = palette.map((color, ink) => ({
    color: hexOf(color),
    shapes: shapesOf(maskOf(raster, (at) => inkAt[at]! >= ink)),
  }));
  if (inks[0]!.shapes.length === 0) return undefined;
  const nearEdge = grown(raster, inverted(mask), 3);
  const edge = pixels.filter((at) => nearEdge[at]);
  return { rim: hexOf(edge.length > 0 ? paletteOf(edge.map(balanced))[0]! : palette[0]!), inks };
}
