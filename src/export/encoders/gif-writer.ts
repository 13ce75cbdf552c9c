import { GIFEncoder, quantize, type Palette } from 'gifenc';
import type { Plan } from '../plan.ts';
import { Dither } from './dither.ts';

/** The palette's last entry stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

const contextOf = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;

function paletteOf(samples: ImageBitmap[]): Palette {
  const { width, height } = samples[0]!;
  const strip = contextOf(width, height * samples.length);
  samples.forEach((sample, index) => {
    strip.drawImage(sample, 0, index * height);
    sample.close();
  });
  return quantize(strip.getImageData(0, 0, width, strip.canvas.height).data, UNCHANGED);
}

/** Writes a looping GIF. It has one palette throughout, since one for each frame makes colours flicker. */
export class GifWriter {
  private readonly gif = GIFEncoder();
  private readonly context: OffscreenCanvasRenderingContext2D;
  private readonly palette: Palette;
  private readonly dither: Dither;
  private previous?: Uint8Array;

  constructor(
    private readonly plan: Plan,
    paletteSamples: ImageBitmap[],
  ) {
    const colors = paletteOf(paletteSamples);
    this.dither = new Dither(colors);
    this.palette = Array.from({ length: UNCHANGED + 1 }, (_, index) => colors[index] ?? [0, 0, 0]);
    this.context = contextOf(plan.width, plan.height);
  }

  add(frame: ImageBitmap, index: number): void {
    const { width, height, fps } = this.plan;
    const { previous } = this;
    this.context.drawImage(frame, 0, 0);
    const indexes = (this.previous = this.dither.indexesOf(this.context.getImageData(0, 0, width, height)));
    // Delays are whole hundredths of a second. Rounding each frame's start keeps the loop's length exact.
    const startOf = (position: number): number => Math.round((position * 100) / fps) * 10;
    this.gif.writeFrame(previous ? changesFrom(previous, indexes) : indexes, width, height, {
      palette: previous ? undefined : this.palette,
      delay: startOf(index + 1) - startOf(index),
      transparent: !!previous,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
  }

  finish(): Blob {
    this.gif.finish();
    return new Blob([this.gif.bytesView()], { type: 'image/gif' });
  }
}

/** Overwrites `previous`, which is not needed again. */
function changesFrom(previous: Uint8Array, indexes: Uint8Array): Uint8Array {
  for (let pixel = 0; pixel < indexes.length; pixel++) {
    previous[pixel] = previous[pixel] === indexes[pixel] ? UNCHANGED : indexes[pixel]!;
  }
  return previous;
}
