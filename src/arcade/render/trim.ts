import { newSheet } from './paint.ts';

const SIZE = 256;
/** Fainter pixels are a halo, not the figure. */
const SOLID_ALPHA = 128;

/** Centres a sprite's frames and scales them together until the figure fills its square, whatever its pose. */
export function trim(frames: ImageBitmap[]): HTMLCanvasElement[] {
  const { width, height } = frames[0]!;
  const overlay = newSheet(width, height);
  for (const frame of frames) overlay.drawImage(frame, 0, 0);
  const { data } = overlay.getImageData(0, 0, width, height);

  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (data[4 * pixel + 3]! < SOLID_ALPHA) continue;
    const x = pixel % width;
    const y = Math.floor(pixel / width);
    left = Math.min(left, x);
    right = Math.max(right, x + 1);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y + 1);
  }
  const side = right > left ? Math.max(right - left, bottom - top) + 2 : width;
  return frames.map((frame) => {
    const sheet = newSheet(SIZE);
    sheet.drawImage(
      frame,
      (left + right - side) / 2,
      (top + bottom - side) / 2,
      side,
      side,
      0,
      0,
      SIZE,
      SIZE,
    );
    frame.close();
    return sheet.canvas;
  });
}
