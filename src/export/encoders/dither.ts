import { nearestColorIndex, type Palette } from 'gifenc';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
/** In levels of 255, peak to peak: enough to break up the bands in a sky. */
const STRENGTH = 10;
const NUDGES = BAYER.map((rank) => Math.round(((rank + 0.5) / BAYER.length - 0.5) * STRENGTH));
const UNKNOWN = -1;

const sixBits = (level: number): number => Math.max(0, Math.min(255, level)) >> 2;

/** Maps pixels to a palette with a fixed pattern, so that what stands still in the clip stands still in the GIF. */
export class Dither {
  private readonly nearest = new Int16Array(1 << 18).fill(UNKNOWN);

  constructor(private readonly palette: Palette) {}

  indexesOf({ data, width, height }: Pick<ImageData, 'data' | 'width' | 'height'>): Uint8Array {
    const indexes = new Uint8Array(width * height);
    for (let y = 0, pixel = 0; y < height; y++) {
      for (let x = 0; x < width; x++, pixel++) {
        const nudge = NUDGES[(y & 3) * 4 + (x & 3)]!;
        const at = pixel * 4;
        indexes[pixel] = this.indexOf(
          sixBits(data[at]! + nudge),
          sixBits(data[at + 1]! + nudge),
          sixBits(data[at + 2]! + nudge),
        );
      }
    }
    return indexes;
  }

  private indexOf(red: number, green: number, blue: number): number {
    const key = (red << 12) | (green << 6) | blue;
    if (this.nearest[key] === UNKNOWN) {
      this.nearest[key] = nearestColorIndex(this.palette, [red * 4 + 2, green * 4 + 2, blue * 4 + 2]);
    }
    return this.nearest[key]!;
  }
}
