import {
  areaOf,
  extentOf,
  filled,
  grown,
  inverted,
  isOnEdge,
  maskOf,
  regionsOf,
  unionOf,
  type Mask,
  type Raster,
} from './mask.ts';
import type { Rgb } from '../rgb.ts';
import { distance, meanOf } from './palette.ts';

/** What is left of a picture without its ground. */
export interface Subject {
  mask: Mask;
  /** What white looks like in the light that it was photographed in. */
  white: Rgb;
}

const WHITE: Rgb = [255, 255, 255];
/** Paper is at least this light and at most this coloured, in lamplight too, and changes by no more from pixel to pixel. */
const PAPER = { lightness: 105, tint: 0.26, grain: 13 };
/** Shares: of the picture's edge that a sheet must cover or, if it lies on a table, of the picture and of its own box. */
const SHEET = { edge: 0.55, area: 0.2, squareness: 0.75 };
/** Gaps in an outline up to twice this many pixels are closed, so that what it encloses stays. */
const GAP = 3;
/** A part that is smaller than this share of the largest is a smudge. */
const SMUDGE = 0.012;

export const colorAt = ({ data }: Raster, at: number): Rgb => [
  data[at * 4]!,
  data[at * 4 + 1]!,
  data[at * 4 + 2]!,
];

function isPapery(color: Rgb): boolean {
  const most = Math.max(...color);
  return most >= PAPER.lightness && (most - Math.min(...color)) / most <= PAPER.tint;
}

/** The sheet that a picture is drawn on, if there is one. */
function sheetIn(raster: Raster): { pixels: number[]; fillsFrame: boolean } | undefined {
  const { width, height } = raster;
  const papery = maskOf(raster, (at) => isPapery(colorAt(raster, at)));
  const regions = regionsOf(
    raster,
    papery,
    (a, b) => distance(colorAt(raster, a), colorAt(raster, b)) <= PAPER.grain,
  );
  // A drawing that runs off the sheet parts it in pieces.
  const outer = regions
    .filter((region) => region.filter((at) => isOnEdge(raster, at)).length > width / 8)
    .flat();
  if (outer.filter((at) => isOnEdge(raster, at)).length > SHEET.edge * 2 * (width + height))
    return { pixels: outer, fillsFrame: true };
  const [largest = []] = regions;
  if (largest.length < SHEET.area * width * height) return undefined;
  const box = extentOf(raster, largest);
  const isSheet =
    areaOf(filled(raster, unionOf(raster, [largest]))) > SHEET.squareness * box.width * box.height;
  return isSheet ? { pixels: largest, fillsFrame: false } : undefined;
}

function drawingOn(raster: Raster): Subject | undefined {
  const sheet = sheetIn(raster);
  if (!sheet) return undefined;
  const marks = regionsOf(raster, inverted(unionOf(raster, [sheet.pixels])));
  // What reaches in from the edge is the table, unless it is the drawing itself.
  const isTable = (region: number[], rank: number): boolean =>
    !(sheet.fillsFrame && rank === 0 && marks.length < 2) &&
    region.filter((at) => isOnEdge(raster, at)).length > (sheet.fillsFrame ? raster.width / 4 : 0);
  const ink = unionOf(
    raster,
    marks.filter((region, rank) => !isTable(region, rank)),
  );
  const closed = inverted(grown(raster, inverted(filled(raster, grown(raster, ink, GAP))), GAP));
  const parts = regionsOf(raster, closed);
  if ((parts[0]?.length ?? 0) < (sheet.fillsFrame ? 0.002 : 0.03) * sheet.pixels.length) return undefined;
  const mask = unionOf(
    raster,
    parts.filter(({ length }) => length >= SMUDGE * parts[0]!.length),
  );
  return { mask, white: meanOf(sheet.pixels.map((at) => colorAt(raster, at))) };
}

/** A picture without its transparent parts or, if it has none, without its paper. A plain photo stays whole. */
export function subjectOf(raster: Raster): Subject {
  const mask = maskOf(raster, (at) => raster.data[at * 4 + 3]! >= 128);
  const isOpaque = areaOf(mask) > 0.99 * mask.length;
  return (isOpaque && drawingOn(raster)) || { mask, white: WHITE };
}
