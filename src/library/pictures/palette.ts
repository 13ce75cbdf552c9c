import type { Rgb } from '../rgb.ts';

const MAX_COLORS = 14;
/** Colours nearer than this are one. */
const ALIKE = 34;
/** A colour on fewer of the pixels is only the blur between two others. */
const LEAST_SHARE = 0.0015;
const ROUNDS = 3;

export const distance = (a: Rgb, b: Rgb): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

export const meanOf = (colors: readonly Rgb[]): Rgb =>
  ([0, 1, 2] as const).map(
    (part) => colors.reduce((total, color) => total + color[part], 0) / colors.length,
  ) as unknown as Rgb;

export function nearestIn(palette: readonly Rgb[], color: Rgb): number {
  const distances = palette.map((each) => distance(each, color));
  return distances.indexOf(Math.min(...distances));
}

/** The colours in groups that `keyOf` tells apart, largest first. */
function groupsOf(colors: readonly Rgb[], keyOf: (color: Rgb) => number): Rgb[][] {
  const groups: Rgb[][] = [];
  for (const color of colors) (groups[keyOf(color)] ??= []).push(color);
  return Object.values(groups).sort((a, b) => b.length - a.length);
}

/** A few colours that stand for many, commonest first: k-means, from a start that leaves out no vivid detail. */
export function paletteOf(colors: readonly Rgb[]): Rgb[] {
  const bins = groupsOf(colors, ([red, green, blue]) => ((red >> 5) << 6) | ((green >> 5) << 3) | (blue >> 5))
    .filter(({ length }, at) => at === 0 || length >= LEAST_SHARE * colors.length)
    .map((bin) => ({ color: meanOf(bin), weight: bin.length ** 0.25 }));
  let palette = [bins[0]!.color];
  while (palette.length < MAX_COLORS) {
    const gapOf = (color: Rgb): number => distance(color, palette[nearestIn(palette, color)]!);
    const [next] = bins
      .filter(({ color }) => gapOf(color) > ALIKE)
      .sort((a, b) => gapOf(b.color) * b.weight - gapOf(a.color) * a.weight);
    if (!next) break;
    palette.push(next.color);
  }
  for (let round = 0; round < ROUNDS; round++)
    palette = groupsOf(colors, (color) => nearestIn(palette, color)).map(meanOf);
  return palette;
}
